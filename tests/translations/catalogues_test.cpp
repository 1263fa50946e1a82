#include "core/base/language.h"
#include "core/base/text.h"
#include "core/temporal/results/pattern_names.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <map>

namespace murmr::test {

struct CatalogueEntry {
    QString context;
    QString source;
    QString disambiguation;
    bool isPlural = false;
    bool isFinished = false;
    QStringList forms;
};

using Entries = std::map<QStringList, CatalogueEntry>;

namespace {

void readTranslation(QXmlStreamReader& xml, CatalogueEntry& entry) {
    entry.isFinished = !xml.attributes().hasAttribute("type");
    if (!entry.isPlural) {
        entry.forms << xml.readElementText();
    }
    while (entry.isPlural && xml.readNextStartElement()) {
        entry.forms << xml.readElementText();
    }
}

Entries entriesIn(const QString& path) {
    Entries entries;
    CatalogueEntry entry;
    for (QXmlStreamReader xml(readFile(path)); !xml.atEnd(); xml.readNext()) {
        const QString tag = xml.isStartElement() ? xml.name().toString() : QString();
        if (tag == "name") {
            // Versions of lupdate differ on where they see the namespace, and the program takes both.
            entry.context = xml.readElementText();
            entry.context = entry.context == "Text" ? "murmr::Text" : entry.context;
        } else if (tag == "message") {
            entry = {.context = entry.context, .isPlural = xml.attributes().hasAttribute("numerus")};
        } else if (tag == "source" || tag == "comment") {
            (tag == "source" ? entry.source : entry.disambiguation) = xml.readElementText();
        } else if (tag == "translation") {
            readTranslation(xml, entry);
            entries[{entry.context, entry.source, entry.disambiguation}] = entry;
        }
    }
    return entries;
}

/// Placeholders, and what else the code relies on: a file dialog's patterns, and a menu's key.
QStringList marksIn(const QString& text) {
    static const QRegularExpression mark(R"(%L?(\d+|n)|\*\.[\w-]+|\(\*\)|;;|&(?=\S))");
    QStringList marks;
    for (const QRegularExpressionMatch& match : mark.globalMatch(text)) {
        marks << match.captured();
    }
    marks.sort();
    marks.removeDuplicates();
    return marks;
}

/// Empty where nothing is wrong with it.
QString faultOf(const CatalogueEntry& entry, int pluralForms) {
    if (!entry.isFinished || entry.forms.contains(QString())) {
        return "not translated";
    }
    if (entry.forms.size() != (entry.isPlural ? pluralForms : 1)) {
        return "wrong number of plural forms";
    }
    const auto keepsMarks = [&](const QString& form) { return marksIn(form) == marksIn(entry.source); };
    return std::ranges::all_of(entry.forms, keepsMarks) ? QString()
                                                        : "must have " + marksIn(entry.source).join(' ');
}

/// As the program asks for it.
QString lookedUp(const CatalogueEntry& entry) {
    return QCoreApplication::translate(entry.context.toUtf8(), entry.source.toUtf8(),
                                       entry.disambiguation.toUtf8());
}

} // namespace

class CataloguesTest : public QObject {
    Q_OBJECT

    Entries m_sources;

private Q_SLOTS:
    void initTestCase() {
        const QTemporaryDir folder;
        QProcess lupdate;
        lupdate.setWorkingDirectory(MURMR_SOURCES);
        lupdate.start(MURMR_LUPDATE, {"-tr-function-alias", "tr+=phrase", "-I", ".", "app", "core", "widgets",
                                      "-ts", folder.filePath("all.ts")});
        QVERIFY(lupdate.waitForFinished(-1) && lupdate.exitCode() == 0);
        // Such a string would be looked up under another name than it is listed under.
        const QByteArray complaints = lupdate.readAllStandardError();
        QVERIFY2(!complaints.contains("lacks Q_OBJECT") && !complaints.contains("without context"),
                 complaints);
        m_sources = entriesIn(folder.filePath("all.ts"));
        QVERIFY(m_sources.size() > 1000);
    }

    void cleanup() { installLanguage("en"); }

    void hasEveryStringFinished_data() {
        QTest::addColumn<QString>("code");
        for (const Language& language : languages()) {
            QTest::newRow(qPrintable(language.code)) << language.code;
        }
    }

    void hasEveryStringFinished() {
        QFETCH(const QString, code);
        Entries listed = entriesIn(MURMR_SOURCES "/translations/murmr_" + code + ".ts");
        installLanguage(code);
        QStringList faults;
        for (const auto& [key, source] : m_sources) {
            const auto found = listed.extract(key);
            if (code == "en" && !source.isPlural) {
                continue;
            }
            QString fault = found ? faultOf(found.mapped(), code == "zh_CN" ? 1 : 2) : "not listed";
            if (fault.isEmpty() && !source.isPlural && lookedUp(source) != found.mapped().forms.front()) {
                fault = "not in the program";
            }
            if (!fault.isEmpty()) {
                faults << source.context + ": “" + source.source + "”: " + fault;
            }
        }
        for (const auto& [key, entry] : listed) {
            faults << entry.context + ": “" + entry.source + "”: no longer used";
        }
        QVERIFY2(
            faults.isEmpty(),
            qUtf8Printable(
                QString("%1 faults; the target update_catalogues lists new strings\n").arg(faults.size()) +
                faults.mid(0, 8).join('\n')));
    }

    void showsAutomaticNamesTranslatedAndGivenOnesAsTyped() {
        installLanguage("de");
        const auto phrase = [](const char* text) {
            return QCoreApplication::translate("murmr::PatternName", text);
        };
        QVERIFY(phrase("closer") != "closer");
        QCOMPARE(patternTitle("More talk + closer (2)").toLower(),
                 (phrase("more talk") + " + " + phrase("closer") + " (2)").toLower());
        QCOMPARE(patternTitle("Huddle + closer"), "Huddle + closer");
        QCOMPARE(patternTitle("Cancel"), "Cancel");
    }
};

MURMR_TEST(CataloguesTest)

} // namespace murmr::test

#include "catalogues_test.moc"
