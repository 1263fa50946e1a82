#include "tests/core/media/clips.h"
#include "tests/support/runner.h"
#include "tests/widgets/video/cinema.h"

#include <QMenu>
#include <QToolButton>

namespace murmr::test {

class TransportTest : public QObject {
    Q_OBJECT

    static void pickFromMenu(QToolButton& button, const QString& text) {
        QTimer::singleShot(0, &button, [&] {
            QMenu* menu = button.menu();
            const QList<QAction*> actions = menu->actions();
            const auto action = std::ranges::find(actions, text, &QAction::text);
            if (action != actions.end()) {
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*action).center());
            }
            menu->close();
        });
        QTest::mouseClick(&button, Qt::LeftButton);
    }

private Q_SLOTS:
    void stepsByTheRealFrames() {
        Cinema cinema;
        const MediaFile uneven{cinema.path("uneven.mp4"), 400ms, true, false, {1s, 777}};
        writeNumberedVideo(uneven.path, {0ms, 20ms, 110ms, 130ms, 290ms, 333ms, 400ms});
        QVERIFY(cinema.start(
            {{"s", {}, {Cinema::person("A", {uneven}), Cinema::person("B", {cinema.film("B", 50, 40ms)})}}}));
        QTRY_VERIFY(cinema.numberOf("A") == 0 && cinema.numberOf("B") == 25);
        for (int frame = 1; frame < 6; ++frame) {
            cinema.press(Qt::Key_Period);
            QTRY_COMPARE(cinema.numberOf("A"), frame);
            cinema.press(Qt::Key_Comma);
            QTRY_COMPARE(cinema.numberOf("A"), frame - 1);
            QTest::mouseClick(cinema.find("Next Frame"), Qt::LeftButton);
            QTRY_COMPARE(cinema.numberOf("A"), frame);
            QCOMPARE(cinema.selection.playhead(), cinema.view("A")->frameTime());
        }

        // From A's frames to B's, and on to the fixed step.
        std::vector<Time> way;
        while (cinema.selection.playhead() < 2200ms) {
            way.push_back(cinema.selection.playhead());
            cinema.press(Qt::Key_Period);
        }
        QCOMPARE(std::vector(way.end() - 3, way.end()), (std::vector<Time>{1960ms, 2000ms, 2100ms}));
        for (; !way.empty(); way.pop_back()) {
            cinema.press(Qt::Key_Comma);
            QCOMPARE(cinema.selection.playhead(), way.back());
        }
        cinema.selection.seek(0s);
        cinema.press(Qt::Key_Comma);
        QCOMPARE(cinema.selection.playhead(), 0s);
    }

    void loopsTheSpanThatTheUserChose() {
        Cinema cinema;
        QVERIFY(cinema.start({cinema.filmedGroup("s", 2)}));
        cinema.selection.selectWindow(0, 0, 1);
        cinema.press(Qt::Key_L);
        cinema.playback.setSpeed(4);
        int wraps = 0;
        Interval visited{3s, 3s};
        const QObject listener;
        connect(&cinema.selection, &Selection::playheadMoved, &listener, [&, before = Time()]() mutable {
            const Time now = cinema.selection.playhead();
            wraps += now < std::exchange(before, now) ? 1 : 0;
            visited = {std::min(visited.start, now), std::max(visited.end, now)};
        });
        cinema.press(Qt::Key_Space);
        QTRY_VERIFY(wraps >= 2);
        QCOMPARE(cinema.playback.loop(), (Interval{2s, 6s}));
        QVERIFY(visited.start >= 2s && visited.end < 6s);

        cinema.selection.seek(5900ms);
        QCOMPARE(cinema.playback.loop(), (Interval{2s, 6s}));
        cinema.selection.selectWindow(0, 0, 0);
        QCOMPARE(cinema.playback.loop(), (Interval{0s, 4s}));
        cinema.selection.setBrush(Interval{6s, 6500ms});
        QCOMPARE(cinema.playback.loop(), (Interval{6s, 6500ms}));
        QTRY_VERIFY(cinema.playback.loop()->contains(cinema.selection.playhead()));

        QTest::mouseClick(cinema.find("Loop the Window or Span"), Qt::LeftButton);
        QTRY_VERIFY(!cinema.playback.isPlaying());
        QCOMPARE(cinema.selection.playhead(), Cinema::duration);
        cinema.press(Qt::Key_Space);
        QCOMPARE(cinema.playback.timebase().from, 0s);
    }

    void changesSpeedWithinItsLimits() {
        Cinema cinema;
        QVERIFY(cinema.start({cinema.filmedGroup("s", 2)}));
        auto* button = cinema.find<QToolButton>("Playback speed");
        for (const char* text : {"0.75×", "0.5×", "0.25×", "0.25×"}) {
            cinema.press(Qt::Key_BracketLeft);
            QCOMPARE(button->text(), text);
        }
        pickFromMenu(*button, "2×");
        for (const double speed : {3, 4, 4}) {
            cinema.press(Qt::Key_BracketRight);
            QCOMPARE(cinema.playback.speed(), speed);
        }
        QVERIFY(cinema.find("Playback")->sizeHint().width() <= 430);
        QCOMPARE(cinema.find<QToolButton>("Sound")->text(), "No sound");
    }

    void choosesWhoseSoundToHear() {
        Cinema cinema;
        writeBeeps(cinema.path("a.wav"), 8);
        const MediaFile sound{cinema.path("a.wav"), 8s, false, true};
        QVERIFY(cinema.start({{"s",
                               {},
                               {Cinema::person("A", {sound}), Cinema::person("B", {}),
                                Cinema::person("C", {sound}), Cinema::person("D", {sound})}}}));
        auto* button = cinema.find<QToolButton>("Sound");
        QCOMPARE(button->text(), "A");
        cinema.selection.selectPair(4);
        QCOMPARE(button->text(), "D");
        cinema.press(Qt::Key_H);
        QCOMPARE(button->text(), "A");
        cinema.press(Qt::Key_M);
        QCOMPARE(button->text(), "Muted");
        pickFromMenu(*button, "C");
        cinema.selection.selectPair(0);
        QCOMPARE(button->text(), "C");
        pickFromMenu(*button, "Follow the Selected Pair");
        QCOMPARE(button->text(), "A");
    }
};

MURMR_TEST(TransportTest)

} // namespace murmr::test

#include "transport_test.moc"
