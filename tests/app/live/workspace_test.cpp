#include "core/demo/demo_study.h"
#include "tests/app/shell/driver.h"
#include "tests/core/live/hand_client.h"
#include "tests/support/runner.h"
#include "widgets/live/monitor.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QLineEdit>
#include <QMessageBox>
#include <QSpinBox>
#include <QTabBar>
#include <QTableView>

namespace murmr {
namespace {

/// Opens a small study, and goes to the Live workspace.
live::Monitor* openLive(test::Driver& app) {
    writeDemoStudy(app.path("study"), {1, false, {.duration = 3min}}, Job());
    app.drop(app.path("study"));
    if (!app.settle()) {
        return nullptr;
    }
    app.clickTab("Live");
    return app.window().findChild<live::Monitor*>();
}

} // namespace

class LiveWorkspaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void leadsFromListeningToTheReport() {
        test::Driver app;
        const live::Monitor* monitor = openLive(app);
        QVERIFY(monitor != nullptr && app.shows("Watch a group as it works"));
        app.find<QSpinBox>("Port")->setValue(0);
        app.find<QLineEdit>("Token")->setText(test::liveToken);
        app.pressButton("Start listening");
        QTRY_VERIFY_WITH_TIMEOUT(app.shows("Waiting for headsets"), 30'000);
        app.press(Qt::Key_Space);
        QVERIFY(app.shows(QString("Port %1").arg(monitor->endpoint().port)));

        std::list<test::HandClient> clients;
        for (const char* name : {"A", "B", "<b>C"}) {
            QVERIFY(clients.emplace_back(monitor->endpoint().port).join(name, {{"session", "workshop"}}));
        }
        for (test::HandClient& client : clients) {
            client.speak(0, 150, &client != &clients.back());
        }
        QTRY_VERIFY(app.shows("<b>C has been left out for 2:08."));
        QVERIFY(!app.shows("has not spoken"));
        QVERIFY(app.shows("provisional"));
        app.find<QSpinBox>("Someone is silent for")->setFocus();
        app.press(Qt::Key_Down);
        QVERIFY(app.shows("<b>C has not spoken for 2:08."));

        QTRY_VERIFY(app.shows("2:30"));
        const auto* headsets = app.find<QTableView>("Headsets");
        const QAbstractItemModelTester tester(headsets->model());
        clients.front().socket.abort();
        QTRY_COMPARE(headsets->model()->index(1, 1).data().toString(), "Disconnected");

        QVERIFY(!app.window().close());
        auto* question = app.window().findChild<QMessageBox*>();
        QVERIFY(question != nullptr && question->text().contains("being recorded"));
        question->reject();
        app.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&app.window()));

        app.press(Qt::Key_M);
        app.pressButton("Stop and open the report");
        QTRY_COMPARE_WITH_TIMEOUT(monitor->phase(), live::Monitor::Phase::Idle, 60'000);
        const auto* tabs = app.find<QTabBar>("Workspace");
        QCOMPARE(tabs->tabText(tabs->currentIndex()), "Report");
        QCOMPARE(app.selection().session()->entry.name(), "workshop");
        const std::vector<Note> marked{{"workshop", {140s, 150s}, "Marked live at 2:30"}};
        QVERIFY(app.document().project()->notes() == marked);
    }

    void restartsOnceTheSessionMayEnd() {
        test::Driver app;
        const live::Monitor* monitor = openLive(app);
        QVERIFY(monitor != nullptr);
        app.find<QSpinBox>("Port")->setValue(0);
        app.find<QLineEdit>("Token")->setText(test::liveToken);
        app.pressButton("Start listening");
        QTRY_VERIFY_WITH_TIMEOUT(app.shows("Waiting for headsets"), 30'000);
        test::HandClient client(monitor->endpoint().port);
        QVERIFY(client.join("A", {{"session", "workshop"}}));
        QTRY_VERIFY(!monitor->progress().status.headsets.empty());

        const QList<QAction*> commands = app.window().findChildren<QAction*>();
        QAction* german = commands.at(
            std::ranges::find(commands, "Deutsch (maschinell übersetzt)", &QAction::text) - commands.begin());
        for (const bool agrees : {false, true}) {
            german->trigger();
            app.pressButton("Restart now");
            app.pressButton(agrees ? "Close anyway" : "Cancel");
            QTRY_COMPARE(app.window().isVisible(), !agrees);
            QCOMPARE(app.window().wantsRestart(), agrees);
        }
    }

    void rehearsesWithoutTouchingTheProject() {
        test::Driver app;
        const live::Monitor* monitor = openLive(app);
        QVERIFY(monitor != nullptr);
        app.pressButton("Rehearse with a simulated group");
        QTRY_VERIFY_WITH_TIMEOUT(!monitor->progress().windows.empty(), 60'000);
        QCOMPARE(monitor->progress().windows.front().patterns.size(), 6U);
        app.press(Qt::Key_M);
        QCOMPARE(monitor->progress().marks.size(), 1U);
        app.pressButton("Stop");
        QTRY_VERIFY(app.shows("Watch a group as it works"));
        QCOMPARE(monitor->trouble(), "");
        QCOMPARE(app.document().project()->sessions().size(), 1U);
        QVERIFY(app.document().notes().empty());
    }
};

MURMR_TEST(LiveWorkspaceTest)

} // namespace murmr

#include "workspace_test.moc"
