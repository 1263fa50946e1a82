#include "tests/app/shell/driver.h"
#include "tests/app/shell/refusing_disk.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <QLineEdit>
#include <QSemaphore>
#include <QTableView>

namespace murmr::test {

/// What the window shows is what the project holds, or is about to.
class SavingTest : public QObject {
    Q_OBJECT

    std::optional<Driver> m_app;

    Document& document() { return m_app->document(); }
    QString project() const { return m_app->path("study.murmr"); }
    QTableView& sessions() { return *m_app->find<QTableView>("Sessions"); }
    QString shownCondition() { return sessions().model()->index(0, 2).data().toString(); }
    QString storedCondition() const { return Project(project()).sessions().at(0).adjustments.condition; }

    void writeSession(const QString& folder) {
        writeFile(m_app->path(folder + "/A/speech.csv"), "start,end\n0,30\n60,90\n");
        writeFile(m_app->path(folder + "/B/speech.csv"), "start,end\n30,60\n");
    }

    /// An import that waits until the semaphore is released.
    std::shared_ptr<QSemaphore> startImport() {
        const auto gate = std::make_shared<QSemaphore>();
        writeSession("more/u");
        document().import(project(), {{m_app->path("more")}}, [gate](const Job& job) {
            while (!gate->tryAcquire(1, 10)) {
                job.checkpoint();
            }
        });
        return gate;
    }

private Q_SLOTS:
    void init() {
        m_app.emplace();
        writeSession("study/s");
        writeSession("study/t");
        m_app->drop(m_app->path("study"));
        QVERIFY(m_app->settle());
        m_app->clickTab("Study");
    }

    void cleanup() { m_app.reset(); }

    void anEditDuringAnImportStays() {
        const auto gate = startImport();
        Driver::typeInto(sessions(), 0, 2, "control");
        auto* seed = m_app->find<QLineEdit>("Seed");
        QTest::keyClicks(seed, "7");
        const QString typed = seed->text();
        gate->release();
        QVERIFY(m_app->settle());
        QCOMPARE(sessions().model()->rowCount(), 3);
        QCOMPARE(shownCondition(), "control");
        QCOMPARE(storedCondition(), "control");
        QCOMPARE(seed->text(), typed);
        QVERIFY(!document().isRunStale());
    }

    void whatIsTypedDuringAnImportGoesToItsSession() {
        writeSession("more/a");
        const auto gate = startImport();
        auto* end = m_app->find<QLineEdit>("End of the session");
        QTest::keyClicks(end, "80");
        gate->release();
        QVERIFY(m_app->settle());
        QTest::keyClick(end, Qt::Key_Return);
        QCOMPARE(document().sessions().at(1).folderName, "s");
        QVERIFY(document().sessions().at(1).adjustments.end == 80s);
        QCOMPARE(sessions().currentIndex().row(), 1);
    }

    void aLiveRecordingShowsAsItIsNow() {
        const auto shownLength = [this] { return sessions().model()->index(0, 4).data().toString(); };
        Project other(project());
        const Recording piece = other.recording(other.sessions().at(0).recording);
        other.beginSession("live", {});
        document().refresh();
        QTRY_COMPARE(shownLength(), "0:00");
        other.extendSession("live", piece);
        document().open(project());
        QTRY_COMPARE(shownLength(), "1:30");
    }

    void aRefusedEditIsTakenBack_data() { RefusingDisk::addRows(); }

    void aRefusedEditIsTakenBack() {
        QFETCH(const QString, message);
        Driver::typeInto(sessions(), 0, 2, "kept");
        QTRY_VERIFY(!document().isSaving());
        {
            const RefusingDisk disk(project());
            Driver::typeInto(sessions(), 0, 2, "refused");
            // The window stays open to say so. A lock takes long enough for the user to try.
            QVERIFY(!document().isSaving() || !m_app->window().close());
            QTRY_VERIFY_WITH_TIMEOUT(m_app->banner().contains("The change was not saved. " + message),
                                     10'000);
        }
        QCOMPARE(shownCondition(), "kept");
        QCOMPARE(storedCondition(), "kept");
        document().refresh();
        QVERIFY(m_app->settle());
        Driver::typeInto(sessions(), 0, 2, "later");
        QTRY_COMPARE(storedCondition(), "later");
        QTRY_VERIFY(!document().isSaving());
        QVERIFY(m_app->window().isVisible());
    }

    void closingWaitsForTheLastEdit() {
        startImport();
        Driver::typeInto(sessions(), 0, 2, "control");
        QVERIFY(!m_app->window().close());
        QTRY_VERIFY(!m_app->window().isVisible());
        QCOMPARE(storedCondition(), "control");
    }

    void anotherProgramsWorkIsKeptAndShown() {
        const Note theirs{"s", {1s, 2s}, "theirs"};
        const Note ours{"s", {3s, 4s}, "ours"};
        Q_EMIT qApp->applicationStateChanged(Qt::ApplicationInactive);
        Project other(project());
        other.setNotes({theirs});
        other.setAdjustments("s", {.condition = "from elsewhere"});
        document().changeNotes({ours}, "Write");
        QTRY_COMPARE(other.notes().size(), 2U);
        Q_EMIT qApp->applicationStateChanged(Qt::ApplicationActive);
        QTRY_COMPARE(shownCondition(), "from elsewhere");
        QCOMPARE(document().notes(), other.notes());
    }

    void aSmallerProjectReplacesALargerOne() {
        m_app->clickTab("Explore");
        writeSession("other/v");
        m_app->drop(m_app->path("other"));
        m_app->pressButton("Use their own project");
        QTRY_COMPARE(document().path(), m_app->path("other.murmr"));
        QVERIFY(m_app->settle());
        m_app->clickTab("Study");
        QCOMPARE(sessions().model()->rowCount(), 1);
    }
};

MURMR_TEST(SavingTest)

} // namespace murmr::test

#include "saving_test.moc"
