// Times the real window on a simulated study. Needs a display.
// usage: benchmark_interface [SESSIONS [PEOPLE [MINUTES]]]

#include "app/shell/main_window.h"
#include "core/demo/demo_study.h"
#include "widgets/pattern_map/pattern_map.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QScreen>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>
#include <QWindow>

#include <cstdio>
#include <random>

namespace murmr {
namespace {

void print(const char* what, double value, const char* unit) {
    std::printf("%-58s %8.1f %s\n", what, value, unit);
    std::fflush(stdout);
}

template <typename Action>
double millisecondsOf(Action action) {
    QElapsedTimer timer;
    timer.start();
    action();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

template <typename Condition>
void runUntil(Condition isDone) {
    while (!isDone()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

/// The longest time in which the event loop did not turn.
class StallMeter {
public:
    StallMeter() {
        m_sinceTick.start();
        QObject::connect(&m_ticks, &QTimer::timeout,
                         [this] { m_longest = std::max(m_longest, m_sinceTick.restart()); });
        m_ticks.start(2ms);
    }

    double takeLongest() {
        m_sinceTick.restart();
        return static_cast<double>(std::exchange(m_longest, 0));
    }

private:
    QTimer m_ticks;
    QElapsedTimer m_sinceTick;
    qint64 m_longest = 0;
};

void bringUp(MainWindow& window) {
    window.setWindowState(Qt::WindowNoState);
    window.setGeometry(0, 0, 1500, 920);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window)) {
        qFatal("The window did not come up");
    }
}

PatternMap& visibleMap(const MainWindow& window) {
    const auto maps = window.findChildren<PatternMap*>();
    return **std::ranges::find_if(maps, &QWidget::isVisible);
}

void timeImport(const QString& study) {
    MainWindow window;
    bringUp(window);
    StallMeter stalls;
    print("Import and analysis", millisecondsOf([&] {
                                     window.take({study});
                                     runUntil([&] { return !window.document().isBusy(); });
                                 }) / 1000,
          "s");
    print("Longest stall during them", stalls.takeLongest(), "ms");
    QTest::qWait(1500);
    print("Longest stall while their results come up", stalls.takeLongest(), "ms");

    double slowest = 0;
    for (const int delay : {100, 700, 1500, 3000}) {
        window.document().analyse();
        QTest::qWait(delay);
        slowest = std::max(slowest, millisecondsOf([&] {
                               window.document().cancel();
                               runUntil([&] { return !window.document().isBusy(); });
                           }));
    }
    print("Cancel an analysis, slowest of four", slowest, "ms");
}

template <typename Select>
void timeSelections(const char* what, Select select) {
    std::vector<double> times;
    for (int round = 0; round < 41; ++round) {
        times.push_back(millisecondsOf([&] {
            select();
            // Once for the layouts, and once for the painting that they ask for.
            QCoreApplication::sendPostedEvents();
            QCoreApplication::sendPostedEvents();
        }));
        QTest::qWait(60);
    }
    std::ranges::sort(times);
    print(what, times[times.size() / 2], "ms");
}

void timeOrbit(PatternMap& map) {
    if (!isBuiltWithQt3d) {
        return;
    }
    runUntil([&] { return map.canvas() != nullptr; });
    QTest::qWait(500);
    QWindow* surface = map.canvas()->window();
    const auto onScreen = [&] { return surface->screen()->grabWindow(surface->winId()).toImage(); };
    QTest::mousePress(surface, Qt::LeftButton, {}, {10, 10});
    int frames = 0;
    QImage last = onScreen();
    QElapsedTimer timer;
    timer.start();
    while (!timer.hasExpired(3000)) {
        QTest::mouseMove(surface, {20 + static_cast<int>(timer.elapsed() / 8), 10});
        QTest::qWait(4);
        const QImage now = onScreen();
        frames += std::exchange(last, now) != now ? 1 : 0;
    }
    QTest::mouseRelease(surface, Qt::LeftButton);
    print(qPrintable(QString("Orbit the map of %1 points, as seen on screen").arg(map.points().size())),
          frames / 3.0, "frames/s");
}

void timeExploring(const QString& project) {
    std::optional<MainWindow> window;
    StallMeter stalls;
    print("Open the window and the project to the first view", millisecondsOf([&] {
              bringUp(window.emplace());
              window->take({project});
              runUntil([&] { return window->selection().streams() != nullptr; });
              window->repaint();
          }),
          "ms");
    QTest::qWait(1500);
    stalls.takeLongest();

    Selection& selection = window->selection();
    std::mt19937 random(1);
    const auto below = [&](std::size_t count) { return static_cast<int>(random() % count); };
    const auto selectIn = [&](int session) {
        selection.selectWindow(session, below(selection.pairs().size()),
                               below(selection.session()->structure.windows().size()));
    };
    timeSelections("A window and a pair reach all views, median",
                   [&] { selectIn(selection.sessionIndex()); });
    timeSelections("Another session reaches all views, median",
                   [&] { selectIn(below(selection.run()->sessions.size())); });
    print("Longest stall while selecting", stalls.takeLongest(), "ms");

    QTest::keyClick(window->windowHandle(), Qt::Key_3, Qt::ControlModifier);
    QTest::qWait(2500);
    print("Longest stall while the Patterns workspace opens", stalls.takeLongest(), "ms");
    timeOrbit(visibleMap(*window));
}

} // namespace
} // namespace murmr

int main(int argc, char** argv) {
    using namespace murmr;
    const QTemporaryDir folder;
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(folder.path()));
    const QApplication application(argc, argv);
    const auto argument = [](int index, const char* usual) {
        return QApplication::arguments().value(index, usual).toInt();
    };
    writeDemoStudy(folder.filePath("study"),
                   {argument(1, "100"),
                    false,
                    {.people = argument(2, "4"), .duration = std::chrono::minutes(argument(3, "32"))}},
                   Job());
    timeImport(folder.filePath("study"));
    timeExploring(folder.filePath("study.murmr"));
}
