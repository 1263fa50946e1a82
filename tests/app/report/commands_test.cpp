#include "core/demo/demo_study.h"
#include "tests/app/cli/command_line.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <QDirIterator>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace murmr {

class ReportCommandsTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return m_folder.filePath(name); }

    static QString printedBy(const QString& program, const QStringList& arguments) {
        QProcess process;
        process.start(program, arguments);
        process.waitForFinished(120'000);
        return QString::fromUtf8(process.readAllStandardOutput());
    }

    static QString textOfPdf(const QString& file, const QString& lastPage = "999") {
        return printedBy("pdftotext", {"-l", lastPage, file, "-"}).simplified();
    }

    void writeSession(const QString& file, const QStringList& options = {}) const {
        test::outputOf(QStringList{"report", path("p.murmr"), "--session", "simulated-1", "-o", path(file)} +
                       options);
    }

    /// What a script finds in the report once Chromium has laid it out. The script stands in a page around
    /// it.
    QString seenInBrowser(const QString& file, int width) const {
        test::writeFile(
            path("frame.html"),
            QString(
                R"(<!DOCTYPE html><meta charset="utf-8"><iframe width="%1" src="%2"></iframe><pre></pre><script>
            onload = () => {
                const page = frames[0].document, all = selector => [...page.querySelectorAll(selector)];
                document.querySelector('pre').textContent = [
                    'title=' + page.querySelector('h1').textContent,
                    'injected=' + all('script, marquee, [onerror]').length,
                    'fetched=' + frames[0].performance.getEntriesByType('resource').length,
                    'overflows=' + (page.documentElement.scrollWidth > page.documentElement.clientWidth),
                    'stills=' + (all('img').length > 0 && all('img').every(still => still.naturalWidth > 0)),
                    'figures=' + (all('svg').length > 5 && all('svg').every(figure => figure.getBBox().width > 50)),
                    'name=' + all('svg text').some(text => text.textContent.includes('<marquee>'))].join(' ');
            }</script>)")
                .arg(QString::number(width), file)
                .toUtf8());
        QStringList arguments{"--headless",
                              "--disable-gpu",
                              "--disable-quic",
                              "--no-first-run",
                              "--disable-background-networking",
                              "--disable-component-update",
                              "--disable-sync",
                              "--allow-file-access-from-files",
                              "--user-data-dir=" + path("browser"),
                              "--dump-dom",
                              QUrl::fromLocalFile(path("frame.html")).toString()};
        // As root it starts only without its sandbox.
        if (QFileInfo(path("frame.html")).ownerId() == 0) {
            arguments.prepend("--no-sandbox");
        }
        return printedBy("chromium", arguments).section("<pre>", 1).section("</pre>", 0, 0);
    }

    QTemporaryDir m_folder;
    QByteArray m_display = qgetenv("DISPLAY");

private Q_SLOTS:
    void initTestCase() {
        qunsetenv("DISPLAY");
        writeDemoStudy(path("study"),
                       {.sessions = 1, .simulation = {.people = 3, .duration = 2min, .modes = 2}}, Job());
        test::writeFile(
            path("study/simulated-1/session.json"),
            R"({"people": {"A": {"name": "<marquee>"}, "B": {"name": "Дарья"}, "C": {"name": "王小明"}}})");
        test::outputOf({"import", path("p.murmr"), path("study")});
        test::outputOf({"analyze", path("p.murmr")});
    }

    void cleanupTestCase() { qputenv("DISPLAY", m_display); }

    void writesAPdfWhoseFirstPageStandsAlone() {
        writeSession("a.pdf", {"--notes", "See you on Monday"});
        // Noto's fonts draw 小 and its radical with one glyph, which Qt then names as the radical.
        const QString first = textOfPdf(path("a.pdf"), "1").normalized(QString::NormalizationForm_KC);
        for (const QString& phrase :
             QStringList{"simulated", "What stood out", "Who worked with whom", "Phases", "Дарья", "王小明",
                         "<marquee>", "See you on Monday"}) {
            QVERIFY2(first.contains(phrase), qPrintable(phrase + " is not in " + first));
        }
        QVERIFY(!first.contains("Key moments") && textOfPdf(path("a.pdf")).contains("Key moments"));
        QVERIFY(test::readFile(path("a.pdf")).contains("/DCTDecode"));
    }

    void pseudonymsLeaveOutNamesAndStills() {
        writeSession("hidden.pdf", {"--pseudonyms", "--title", "For Дарья"});
        const QString text = textOfPdf(path("hidden.pdf"));
        QVERIFY(text.contains("For P") && !text.contains("Дарья") && !text.contains("simulated-1"));
        QVERIFY(!test::readFile(path("hidden.pdf")).contains("/Subtype /Image"));
        QVERIFY(test::outputOf({"export", path("p.murmr"), "speech", "--pseudonyms"}).contains("\nS1,P3,"));
    }

    void drawsTheStudyAsVectors() {
        test::outputOf({"report", path("p.murmr"), "-o", path("study.pdf")});
        QVERIFY(textOfPdf(path("study.pdf")).contains("Table 3"));
        QVERIFY(!test::readFile(path("study.pdf")).contains("/Subtype /Image"));
        test::outputOf({"export-all", path("p.murmr"), "-o", path("export"), "--only", "figures"});
        int figures = 0;
        for (QDirIterator files(path("export"), {"*.svg"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext(); ++figures) {
            const QByteArray svg = test::readFile(files.next());
            QXmlStreamReader xml(svg);
            QVERIFY(xml.readNextStartElement());
            xml.skipCurrentElement();
            QVERIFY2(!xml.hasError() && !svg.contains("<image"), qPrintable(files.filePath()));
        }
        QVERIFY(figures >= 10);
    }

    void showsInABrowser() {
        if (QStandardPaths::findExecutable("chromium").isEmpty()) {
            QSKIP("Chromium is not installed, and conda-forge does not have it");
        }
        writeSession("a.html", {"--title", "</title><script>x</script>", "--notes", "<img src=x onerror=x>"});
        QVERIFY(!test::readFile(path("a.html")).contains(m_folder.path().toUtf8()));
        for (const int width : {1200, 380}) {
            QCOMPARE(
                seenInBrowser("a.html", width),
                "title=&lt;/title&gt;&lt;script&gt;x&lt;/script&gt; injected=0 fetched=0 overflows=false "
                "stills=true figures=true name=true");
        }
    }

    void refusesWithoutLosingAnything() {
        test::writeFile(path("earlier.pdf"), "earlier");
        const test::Outcome refused =
            test::murmrCli({"report", path("p.murmr"), "--session", "none", "-o", path("earlier.pdf")});
        QVERIFY(refused.status == 1 && refused.messages.contains("simulated-1"));
        QCOMPARE(test::readFile(path("earlier.pdf")), "earlier");
        QVERIFY(QFile::copy(path("p.murmr"), path("project.pdf")));
        for (const char* target : {"project.pdf", "a.docx", "nowhere/a.pdf"}) {
            QCOMPARE(test::murmrCli({"report", path("p.murmr"), "-o", path(target)}).status, 1);
        }
        QCOMPARE(test::readFile(path("project.pdf")), test::readFile(path("p.murmr")));
        QCOMPARE(test::murmrCli({"report", path("p.murmr"), "-o", path("a.pdf"), "--without", "all"}).status,
                 2);
    }

    void debriefsWithTheModelBesideTheFolder() {
        test::outputOf({"model", path("p.murmr"), "-o", path("study/lab.murmr-model")});
        const test::Outcome outcome =
            test::murmrCli({"debrief", path("study/simulated-1"), "-o", path("debrief.pdf")});
        QVERIFY2(outcome.status == 0 && outcome.messages.contains("model “lab.murmr-model”"),
                 qPrintable(outcome.messages));
        test::outputOf({"report", path("p.murmr"), "--all-sessions", "pdf", "-o", path("all")});
        const auto findings = [&](const char* file) {
            return textOfPdf(path(file), "1").section("What stood out", 1).section("Phases", 0, 0);
        };
        QVERIFY(findings("debrief.pdf").size() > 200);
        QCOMPARE(findings("debrief.pdf"), findings("all/simulated-1.pdf"));
    }
};

MURMR_TEST(ReportCommandsTest)

} // namespace murmr

#include "commands_test.moc"
