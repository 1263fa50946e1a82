// Plays four 720p H.264 videos at 30 frames/s in a window, and times frames, seeks and stalls.
// Its argument is the number of frames from one key frame to the next. It needs a display, and ffmpeg.

#include "tests/support/recordings.h"
#include "tests/widgets/video/stage.h"
#include "widgets/common/appearance.h"
#include "widgets/video/transport_bar.h"
#include "widgets/video/video_card.h"
#include "widgets/video/video_view.h"

#include <QApplication>
#include <QProcess>

#include <cstdio>
#include <random>
#include <set>

namespace murmr {
namespace {

constexpr Time length = 40s;

double millisecondsSince(WallClock::time_point instant) {
    return std::chrono::duration<double, std::milli>(WallClock::now() - instant).count();
}

bool encode(const QString& path, const QString& keyFrameDistance) {
    const auto ffmpeg = [](const QString& options, const QString& input, const QString& more,
                           const QString& output) {
        return QProcess::execute("ffmpeg", ("-nostdin -v error " + options).split(' ')
                                               << input << more.split(' ') << output) == 0;
    };
    const QString piece = path + ".piece.mp4";
    return ffmpeg("-f lavfi -i",
                  "testsrc2=size=1280x720:rate=30,noise=alls=12:allf=t[out0];sine=r=48000[out1]",
                  "-t 10 -c:v libx264 -preset superfast -profile:v high -b:v 5M -g " + keyFrameDistance,
                  piece) &&
           ffmpeg("-stream_loop 3 -i", piece, "-c:v copy", path);
}

/// Notes which frames each view paints, and the longest wait of a timer that fires every millisecond.
class Watch : public QObject {
public:
    explicit Watch(const QList<VideoView*>& views) {
        for (VideoView* view : views) {
            view->installEventFilter(this);
        }
        startTimer(1, Qt::PreciseTimer);
    }

    void runFor(Time time) {
        QTimer::singleShot(std::chrono::ceil<std::chrono::milliseconds>(time), Qt::PreciseTimer, &m_loop,
                           &QEventLoop::quit);
        m_loop.exec();
    }

    /// Until four views have painted their frame of this time.
    void runUntilPainted(Time time) {
        painted.clear();
        const auto hasFrame = [&](const auto& view) {
            return std::chrono::abs(time - *view.second.rbegin()) < 67ms ||
                   std::chrono::abs(time - *view.second.begin()) < 67ms;
        };
        for (const QDeadlineTimer patience(10s); std::ranges::count_if(painted, hasFrame) < 4;
             m_loop.processEvents(QEventLoop::WaitForMoreEvents)) {
            if (patience.hasExpired()) {
                qFatal("The frames did not come");
            }
        }
    }

    std::map<QObject*, std::set<Time>> painted;
    double longestStall = 0;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (const auto* view = qobject_cast<VideoView*>(watched);
            event->type() == QEvent::Paint && !view->frame().isNull()) {
            painted[watched].insert(view->frameTime());
        }
        return false;
    }

    void timerEvent(QTimerEvent* /*event*/) override {
        longestStall = std::max(longestStall, millisecondsSince(std::exchange(m_tick, WallClock::now())));
    }

private:
    QEventLoop m_loop;
    WallClock::time_point m_tick = WallClock::now();
};

void timePlaying(test::Stage& stage, Watch& watch, double speed) {
    const Interval counted{1510ms, 1510ms + fromSeconds(8 * speed)};
    stage.selection.seek(1s);
    watch.runUntilPainted(1s);
    stage.playback.setSpeed(speed);
    stage.playback.setPlaying(true);
    watch.runFor(fromSeconds(8 + 1.2 / speed));
    stage.playback.setPlaying(false);
    std::printf("Frames shown per second at %g×, by view:", speed);
    for (const auto& [view, times] : watch.painted) {
        std::printf(" %.1f", static_cast<double>(std::distance(times.lower_bound(counted.start),
                                                               times.lower_bound(counted.end))) /
                                 8);
    }
    std::printf("\n");
}

void timeSeeks(test::Stage& stage, Watch& watch) {
    std::mt19937 random(std::seed_seq::result_type(length.count()));
    std::vector<double> waits;
    while (waits.size() < 40) {
        const Time time(std::uniform_int_distribution<Time::rep>(0, (length - 1s).count())(random));
        if (std::chrono::abs(time - stage.selection.playhead()) > 1s) {
            const auto start = WallClock::now();
            stage.selection.seek(time);
            watch.runUntilPainted(time);
            waits.push_back(millisecondsSince(start));
        }
    }
    std::ranges::sort(waits);
    std::printf("A seek reaches all four: median %.0f ms, slowest of %zu %.0f ms\n", waits[waits.size() / 2],
                waits.size(), waits.back());
}

int run() {
    const Appearance appearance;
    test::Stage stage;
    if (!encode(stage.path("A.mp4"), QCoreApplication::arguments().value(1, "30"))) {
        return 1;
    }
    Recording recording{"session"};
    for (const QString name : {"A", "B", "C", "D"}) {
        QFile::copy(stage.path("A.mp4"), stage.path(name + ".mp4"));
        // Headsets do not take their frames at the same moments.
        const Clock clock{-7ms * std::ssize(recording.participants)};
        recording.participants.push_back(test::speaker(name, {{0s, length}}));
        recording.participants.back().media = {{stage.path(name + ".mp4"), length, true, true, clock}};
    }
    if (!stage.study({recording}, length) || !stage.show({new VideoCard(stage.selection, stage.playback),
                                                          new TransportBar(stage.selection, stage.playback)},
                                                         {1366, 768})) {
        return 1;
    }
    Watch watch(stage.window.findChildren<VideoView*>());
    timeSeeks(stage, watch);
    timePlaying(stage, watch, 1);
    timePlaying(stage, watch, 4);
    std::printf("Longest stall of the interface: %.0f ms\n", watch.longestStall);
    return 0;
}

} // namespace
} // namespace murmr

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    return murmr::run();
}
