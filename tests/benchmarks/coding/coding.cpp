// Labels windows of 720p H.264 video, in a project and in a pack, and times the way from the key to the
// painted pictures of the next window. It needs a display, and ffmpeg.

#include "core/coding/pack.h"
#include "core/coding/sampling.h"
#include "tests/core/coding/study/coding_study.h"
#include "widgets/common/appearance.h"
#include "widgets/validate/coding_page.h"
#include "widgets/validate/pair_player.h"
#include "widgets/video/video_view.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QProcess>
#include <QTest>

#include <cstdio>

namespace murmr {
namespace {

constexpr int benchmarkWindows = 18;

/// Notes which of the views on show have painted a frame of the window that is playing.
class PaintWatch : public QObject {
public:
    explicit PaintWatch(const CodingPage& page) : m_player(*page.findChild<PairPlayer*>()) {
        for (VideoView* view : page.findChildren<VideoView*>()) {
            view->installEventFilter(this);
        }
    }

    std::set<const VideoView*> painted;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* view = static_cast<VideoView*>(watched);
        if (event->type() == QEvent::Paint && view->y() >= 0 && !view->frame().isNull() &&
            m_player.timebase().bounds.contains(view->frameTime())) {
            painted.insert(view);
        }
        return false;
    }

private:
    const PairPlayer& m_player;
};

void timeCoding(const char* title, std::unique_ptr<coding::Task> task) {
    CodingPage page(std::move(task));
    page.resize(1366, 768);
    page.show();
    PaintWatch watch(page);
    std::vector<double> waits;
    for (int window = 1; window < benchmarkWindows; ++window) {
        QTest::qWait(800);
        watch.painted.clear();
        QElapsedTimer timer;
        timer.start();
        QTest::keyClick(&page, Qt::Key_1);
        while (watch.painted.size() < 2) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        waits.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(waits);
    std::printf("%s: median %.0f ms, longest %.0f ms\n", title, waits[waits.size() / 2], waits.back());
}

bool replaceVideos(const test::CodingStudy& study) {
    const auto ffmpeg = [](const QStringList& arguments) {
        return QProcess::execute("ffmpeg", QStringList{"-nostdin", "-v", "error", "-y"} + arguments) == 0;
    };
    bool works =
        ffmpeg(QString("-f lavfi -i testsrc2=size=1280x720:rate=30[out0];sine[out1] -t 7 -c:v libx264 "
                       "-preset superfast -b:v 5M -g 210")
                   .split(' ')
               << study.path("piece.mp4"));
    for (const char* session : {"lab-north", "lab-south"}) {
        for (const char* person : {"Ada", "Ben", "Cyd"}) {
            works = works && ffmpeg({"-stream_loop", "8", "-i", study.path("piece.mp4"), "-t", "60", "-c",
                                     "copy", study.videoOf(session, person)});
        }
    }
    return works;
}

} // namespace
} // namespace murmr

int main(int argc, char** argv) {
    using namespace murmr;
    const QApplication application(argc, argv);
    const Appearance appearance;
    const test::CodingStudy study(test::CodingStudy::Media::Videos);
    if (!replaceVideos(study)) {
        return 1;
    }
    coding::drawSample(*study.project, &study.run, {benchmarkWindows});
    timeCoding("In the project", taskInProject(study.project, study.codingData(), "simulated-coder-1"));

    const QString pack = study.path("benchmark.murmr-pack");
    QElapsedTimer timer;
    timer.start();
    writePack(*study.project, study.codingData(), "simulated-coder-2", pack);
    std::printf("A pack of %d windows of 10 s: %.1f s, %.0f MB\n", benchmarkWindows,
                static_cast<double>(timer.elapsed()) / 1e3,
                static_cast<double>(QFileInfo(pack).size()) / 1e6);
    timeCoding("In the pack", coding::taskInPack(pack));
}
