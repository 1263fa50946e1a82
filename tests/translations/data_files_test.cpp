#include "core/base/language.h"
#include "core/base/text.h"
#include "tests/app/cli/command_line.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace murmr::test {

/// The whole job, done by the real programs on systems of three languages.
class DataFilesTest : public QObject {
    Q_OBJECT

    using Files = std::map<QString, QByteArray>;

    QTemporaryDir m_folder;
    Files m_english;

    QString path(const QString& relative) const { return m_folder.filePath(relative); }

    /// Two simulated coders: one agrees with the model, and one always gives the same label.
    void writeLabels(const QString& project) {
        const std::vector<Row> sample = rowsOf(outputOf({"export", project, "sample"}));
        QString labels = "coder,session,a,b,start,end,label\n";
        for (const Row& row : sample) {
            const QString window =
                QStringList{row.at("session"), row.at("a"), row.at("b"), row.at("start"), row.at("end")}.join(
                    ',');
            labels += "simulated-1," + window + ',' + row.at("pattern") + '\n';
            labels += "simulated-2," + window + ',' + sample.front().at("pattern") + '\n';
        }
        writeFile(path("labels.csv"), labels.toUtf8());
    }

    /// Notes of the import and of the analysis, some with other messages inside them.
    static void addProblems(const QString& session) {
        writeFile(session + "unknown.bin", "?");
        writeFile(session + "A/video.mp4", "This is no video.");
        writeFile(session + "B/speech.csv", "start,end,label\n1,9,yes\n9,12,silent\n12,200,no\n");
        writeFile(session + "C/pose.csv", "time,x,y,z\n1,1,1.6,2\n200,1,1.6,3\n9000,1,1.6,2\n");
    }

    void makeProject(const QString& name) {
        const QString project = path(name + ".murmr");
        outputOf({"demo", path(name), "--sessions", "2", "--people", "3", "--minutes", "4", "--no-media"});
        addProblems(path(name + "/simulated-1/"));
        outputOf({"import", project, path(name)});
        outputOf({"analyze", project, "--set", "near=1.25", "--set", "clusters=3"});
        outputOf({"sample", project, "--size", "12"});
        if (!QFile::exists(path("labels.csv"))) {
            writeLabels(project);
        }
        outputOf({"labels", project, path("labels.csv")});
    }

    /// With the time of the run blanked.
    Files dataOf(const QString& name, const QString& into) {
        static const QRegularExpression moment(R"(\d{4}-\d\d-\d\dT[\d:.]+Z?)");
        const QDir folder(path(into));
        outputOf(
            {"export-all", path(name + ".murmr"), "--only", "tables,graphs,elan,rttm", "-o", folder.path()});
        outputOf({"model", path(name + ".murmr"), "-o", folder.filePath("model")});
        Files files;
        for (const QDir& source : {folder, QDir(path(name))}) {
            for (QDirIterator found(source.path(), QDir::Files, QDirIterator::Subdirectories);
                 found.hasNext();) {
                const QString file = found.next();
                files[source.relativeFilePath(file)] =
                    QString::fromLatin1(readFile(file)).remove(moment).toLatin1();
            }
        }
        // It is a message to its reader.
        QTest::qVerify(files.erase("README.txt") == 1, "README.txt", "", __FILE__, __LINE__);
        return files;
    }

    void verifySameAsEnglish(const Files& files) {
        QCOMPARE(files.size(), m_english.size());
        for (const auto& [name, bytes] : m_english) {
            QVERIFY2(files.at(name) == bytes, qPrintable(name));
        }
    }

private Q_SLOTS:
    void initTestCase() {
        makeProject("english");
        m_english = dataOf("english", "english data");
        QVERIFY(m_english.size() > 50 && m_english.contains("tables/agreement.csv"));
        for (const char* words : {"It was passed over", "are no speech", "left out: C's pose"}) {
            QVERIFY2(m_english.at("tables/problems.csv").contains(words), words);
        }
    }

    void cleanup() {
        qputenv("LC_ALL", "C.UTF-8");
        qunsetenv("LOCPATH");
    }

    void areTheSameInEveryLanguage_data() {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QByteArray>("tag");
        QTest::newRow("German") << "de_DE" << QByteArray("de");
        QTest::newRow("Chinese") << "zh_CN" << QByteArray("zh-CN");
    }

    void areTheSameInEveryLanguage() {
        QFETCH(const QString, locale);
        QFETCH(const QByteArray, tag);
        // The C library's numbers change only with a locale that exists.
        if (!QFileInfo::exists("/usr/share/i18n/locales/" + locale)) {
            QSKIP("The C library's locale definitions are not installed");
        }
        QCOMPARE(QProcess::execute("localedef", {"-i", locale, "-f", "UTF-8", path(locale + ".UTF-8")}), 0);
        qputenv("LOCPATH", QFile::encodeName(m_folder.path()));
        qputenv("LC_ALL", locale.toUtf8() + ".UTF-8");
        makeProject(locale);
        verifySameAsEnglish(dataOf(locale, locale + " data"));

        outputOf({"report", path("english.murmr"), "--session", "simulated-1", "-o", path("report.html")});
        QVERIFY(readFile(path("report.html")).contains("<html lang=\"" + tag + "\">"));
        installLanguage(languageFor({locale}));
        QVERIFY(readFile(path("report.html")).contains(translationNotice().toUtf8()));
        QVERIFY(readFile(path("report.html")).contains(Text::tr("It was passed over.").toUtf8()));

        cleanup();
        outputOf({"report", path(locale + ".murmr"), "--session", "simulated-1", "-o", path("report.html")});
        QVERIFY(readFile(path("report.html")).contains("It was passed over."));
        verifySameAsEnglish(dataOf(locale, locale + " data in English"));
    }

    void theOptionOutranksTheSystem() {
        qputenv("LC_ALL", "de_DE.UTF-8");
        outputOf({"report", path("english.murmr"), "--session", "simulated-1", "--language", "en", "-o",
                  path("own.html")});
        const QByteArray report = readFile(path("own.html"));
        QVERIFY(report.contains("<html lang=\"en\">") && report.contains("Session report"));
        QVERIFY(!report.contains("Machine-translated"));
    }
};

MURMR_TEST(DataFilesTest)

} // namespace murmr::test

#include "data_files_test.moc"
