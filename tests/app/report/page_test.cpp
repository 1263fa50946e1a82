#include "core/demo/demo_study.h"
#include "tests/app/cli/command_line.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"
#include "widgets/report/page_preview.h"
#include "widgets/report/report_page.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>

namespace murmr::report {

class ReportPageTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return m_folder.filePath(name); }
    bool settle() const {
        return QTest::qWaitFor([this] { return !m_document.isBusy() && !m_page.isBusy(); }, 120'000);
    }
    const std::vector<QImage>& pages() const {
        return dynamic_cast<PagePreview*>(m_page.findChild<QScrollArea*>())->pages();
    }
    QComboBox& subject() const { return *m_page.findChild<QComboBox*>(); }

    void drop(const QString& folder) {
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(folder)});
        QDragEnterEvent enter({600, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent release({600, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(m_page.windowHandle(), &enter);
        QApplication::sendEvent(m_page.windowHandle(), &release);
    }

    bool says(const QString& text) const {
        return std::ranges::any_of(m_page.findChildren<QLabel*>(),
                                   [&](const QLabel* label) { return label->text().contains(text); });
    }

    void saveAsHtml(const QString& file) {
        QTimer::singleShot(0, this, [&] {
            auto* dialog = m_page.findChild<QFileDialog*>();
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(file);
            static_cast<QDialog*>(dialog)->accept();
        });
        const auto buttons = m_page.findChildren<QPushButton*>();
        QTest::mouseClick(*std::ranges::find(buttons, QString("Save as HTML…"), &QPushButton::text),
                          Qt::LeftButton);
    }

    QTemporaryDir m_folder;
    Document m_document;
    Selection m_selection{m_document};
    ReportPage m_page{m_document, m_selection, [] { return QStringList(); }};

private Q_SLOTS:
    void initTestCase() {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        writeDemoStudy(path("study"), {.sessions = 2, .hasMedia = false, .simulation = {.duration = 3min}},
                       Job());
        m_document.import(path("p.murmr"), {{path("study/simulated-1")}});
        m_page.resize(1300, 700);
        m_page.show();
        QVERIFY(QTest::qWaitForWindowExposed(&m_page) && settle());
    }

    void previewsAndSavesWhatTheCommandLineWould() {
        QVERIFY(pages().size() >= 2);
        const QImage before = pages().front();
        QTest::keyClicks(m_page.findChild<QLineEdit*>(), "Monday");
        m_page.findChild<QCheckBox*>("timeline")->click();
        QVERIFY(settle());
        QVERIFY(pages().front() != before);
        saveAsHtml(path("app.html"));
        QVERIFY(settle());
        test::outputOf({"report", path("p.murmr"), "--session", "simulated-1", "--title", "Monday",
                        "--without", "timeline", "-o", path("cli.html")});
        QCOMPARE(test::readFile(path("app.html")), test::readFile(path("cli.html")));
    }

    void debriefsADroppedFolderApartFromTheProject() {
        drop(path("study"));
        QVERIFY(settle() && says("holds 2 sessions"));
        drop(path("study/simulated-2"));
        QVERIFY(settle() && says("those of the open project"));
        QCOMPARE(subject().currentText(), "Debrief: simulated-2");
        QVERIFY(pages().size() >= 2);
        QCOMPARE(Project(path("p.murmr")).sessions().size(), 1U);
        QCOMPARE(m_page.findChild<QLineEdit*>()->text(), "");
        subject().setCurrentIndex(0);
        QCOMPARE(m_page.findChild<QLineEdit*>()->text(), "Monday");
    }
};

MURMR_TEST(ReportPageTest)

} // namespace murmr::report

#include "page_test.moc"
