#include "tests/core/media/clips.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"
#include "tests/widgets/video/cinema.h"
#include "widgets/video/tiling.h"
#include "widgets/video/voices_view.h"

#include <QLabel>

namespace murmr::test {

class VideoCardTest : public QObject {
    Q_OBJECT

    static Recording unevenGroup(const Cinema& cinema) {
        return {"s",
                {},
                {Cinema::person("A", {cinema.film("A", 200, 40ms)}),
                 Cinema::person("B", {cinema.film("B", 200, 33'367us, {1s})}),
                 Cinema::person("C", {cinema.film("C", 250, 20ms, {-500ms, 1000})}),
                 Cinema::person("D", {cinema.film("D", 60, 100ms, {250ms})})}};
    }

private Q_SLOTS:
    void showsEachVideoByItsOwnClock() {
        Cinema cinema;
        QVERIFY(cinema.start({unevenGroup(cinema)}));
        cinema.selection.seek(3010ms);
        QTRY_COMPARE(cinema.numberOf("A"), 75);
        QTRY_COMPARE(cinema.numberOf("B"), 60);
        QTRY_COMPARE(cinema.numberOf("C"), 175);
        QTRY_COMPARE(cinema.numberOf("D"), 27);
        cinema.selection.seek(500ms);
        QTRY_COMPARE(cinema.messageOf("B"), "The video starts at 0:01.");
        cinema.selection.seek(5s);
        QTRY_COMPARE(cinema.messageOf("C"), "The video ended at 0:04.");
        QCOMPARE(cinema.numberOf("C"), -1);
        QCOMPARE(cinema.numberOf("A"), 125);
    }

    void playsInStepAtAnySpeed() {
        Cinema cinema;
        QVERIFY(cinema.start({unevenGroup(cinema)}));
        for (const double speed : {0.25, 1.0, 4.0}) {
            cinema.selection.seek(1100ms);
            QTRY_VERIFY(cinema.numberOf("A") == 27 && cinema.numberOf("B") == 2 &&
                        cinema.numberOf("C") >= 0 && cinema.numberOf("D") == 8);
            cinema.playback.setSpeed(speed);
            cinema.press(Qt::Key_Space);
            const int lastFrame = 27 + static_cast<int>(12 * speed);
            for (const QDeadlineTimer patience(10s); cinema.numberOf("A") < lastFrame; QTest::qWait(5)) {
                QVERIFY(!patience.hasExpired());
                // There is a moment at which all four frames are on show.
                Interval common{0s, 1h};
                for (const auto& [name, start, length] : {std::tuple("A", 0us, 40'000us),
                                                          {"B", 1s, 33'367us},
                                                          {"C", -500ms, 20'020us},
                                                          {"D", 250ms, 100ms}}) {
                    if (const int number = cinema.numberOf(name); number >= 0) {
                        common = common.clippedTo(
                            {start + length * number - 1ms, start + length * (number + 1) + 1ms});
                    }
                }
                QVERIFY(!common.isEmpty());
            }
            cinema.press(Qt::Key_Space);
            QTRY_COMPARE(cinema.numberOf("A"), cinema.selection.playhead() / 40ms);
        }
    }

    void goesFromTakeToTake() {
        Cinema cinema;
        QVERIFY(cinema.start(
            {{"s",
              {},
              {Cinema::person("A", {cinema.film("1", 20, 100ms), cinema.film("2", 20, 100ms, {4s})}),
               Cinema::person("B", {})}}}));
        cinema.selection.seek(3s);
        QTRY_COMPARE(cinema.messageOf("A"), "The video goes on at 0:04.");
        cinema.selection.seek(4550ms);
        QTRY_COMPARE(cinema.numberOf("A"), 5);
        QVERIFY(std::ranges::count(cinema.window.findChildren<QLabel*>(), "No video of B", &QLabel::text) ==
                1);
    }

    void enlargesByMouseAndKey() {
        Cinema cinema;
        QVERIFY(cinema.start({cinema.filmedGroup("s", 3)}));
        const int width = cinema.view("C")->width();
        QTest::mouseDClick(cinema.view("C"), Qt::LeftButton);
        QCOMPARE(cinema.visiblePeople(), "C");
        QTRY_VERIFY(cinema.view("C")->frame().width() > width * 3 / 2);
        QTest::mouseDClick(cinema.view("C"), Qt::LeftButton);
        for (const char* people : {"ABC", "A", "B", "ABC"}) {
            QCOMPARE(cinema.visiblePeople(), people);
            cinema.press(Qt::Key_E);
        }
    }

    void keepsThePairLargeAndDecodesNothingHidden() {
        Cinema cinema;
        QVERIFY(cinema.start({cinema.filmedGroup("s", 20)}, {350, 380}));
        QTRY_COMPARE(cinema.numberOf("B"), 10);
        QCOMPARE(cinema.visiblePeople(), "AB");
        QVERIFY(cinema.view("A")->width() >= 240);
        const auto isOpen = [](const VideoView* view) { return !view->source().frameTimes().empty(); };
        QCOMPARE(std::ranges::count_if(cinema.window.findChildren<VideoView*>(), isOpen), 2);

        const VideoView* hidden = cinema.view("B");
        cinema.selection.selectPair(1);
        cinema.selection.seek(2s);
        QTRY_COMPARE(cinema.numberOf("C"), 20);
        QCOMPARE(hidden->source().picture().time, 1s);
        cinema.press(Qt::Key_G);
        QCOMPARE(cinema.visiblePeople().size(), 20);
        QTRY_VERIFY(cinema.numberOf("B") == 20 && cinema.numberOf("T") == 20);
    }

    void restsWhileOutOfSight() {
        Cinema cinema;
        QVERIFY(cinema.start({cinema.filmedGroup("s", 2)}));
        QTRY_COMPARE(cinema.numberOf("A"), 10);
        // As a dock does behind another's tab.
        QWidget* card = cinema.find("Video");
        cinema.window.layout()->setEnabled(false);
        card->move(-2000, -2000);
        cinema.selection.seek(3s);
        QTRY_COMPARE(cinema.numberOf("A"), -1);
        card->move(0, 0);
        QTRY_COMPARE(cinema.numberOf("A"), 30);
    }

    void neverShowsAnotherSessionsFrame() {
        Cinema cinema;
        Recording second = cinema.filmedGroup("t", 2);
        second.participants[0].media[0].clock.offset = -2s;
        QVERIFY(cinema.start({cinema.filmedGroup("s", 3), second}));
        QTRY_COMPARE(cinema.numberOf("A"), 10);
        cinema.selection.seek(3s);
        QCoreApplication::processEvents();
        cinema.selection.selectSession(1);
        QVERIFY(QTest::qWaitFor([&] { return cinema.numberOf("A") >= 0; }));
        QCOMPARE(cinema.numberOf("A"), 40);
        QCOMPARE(cinema.visiblePeople(), "AB");
    }

    void playsOnBesideABrokenFile() {
        Cinema cinema;
        const Recording group = cinema.filmedGroup("s", 3);
        writeFile(group.participants[0].media[0].path, "no video");
        QVERIFY(QFile::remove(group.participants[1].media[0].path));
        QVERIFY(cinema.start({group}));
        QTRY_COMPARE(cinema.messageOf("A"), "video.mp4 cannot be played.");
        QTRY_COMPARE(cinema.messageOf("B"), "video.mp4 is missing.");
        cinema.press(Qt::Key_Space);
        QTRY_VERIFY(cinema.numberOf("C") > 12);
    }

    void playsWithoutVideo() {
        Cinema cinema;
        writeBeeps(cinema.path("a.wav"), 8);
        QVERIFY(cinema.start(
            {{"s",
              {},
              {Cinema::person("A", {{cinema.path("a.wav"), 8s, false, true}}), Cinema::person("B", {})}},
             {"t", {}, {Cinema::person("A", {}), Cinema::person("B", {})}}}));
        QCOMPARE(cinema.visiblePeople(), "");
        QVERIFY(cinema.find<VoicesView>("Who speaks")->message().contains("sound, but no video"));
        cinema.selection.selectSession(1);
        QTRY_VERIFY(cinema.find<VoicesView>("Who speaks")->message().contains("no video or sound"));
        cinema.press(Qt::Key_Space);
        QTRY_VERIFY(cinema.selection.playhead() > 2200ms);
    }

    void tilesStayApartAndInside() {
        for (const QSize size : {QSize(306, 280), QSize(1200, 200), QSize(200, 900), QSize(1300, 700)}) {
            for (int others = 0; others <= mostParticipants - 2; ++others) {
                const std::vector<QRect> tiles =
                    tilesFor(2, others, others % 2 == 0 ? 16.0 / 9 : 1, {{}, size});
                QVERIFY(std::ssize(tiles) == 2 + others || (tiles.size() == 2 && size.width() < 1300));
                for (const QRect& tile : tiles) {
                    QVERIFY(QRect({}, size).contains(tile) && tile.width() <= tiles[0].width());
                    QCOMPARE(std::ranges::count_if(
                                 tiles, [&](const QRect& other) { return tile.intersects(other); }),
                             1);
                }
            }
        }
    }
};

MURMR_TEST(VideoCardTest)

} // namespace murmr::test

#include "video_card_test.moc"
