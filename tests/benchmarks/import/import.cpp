// Times the reading of 72 Hz logs, and the casting of gaze rays.
// With a folder as its argument, it keeps the study there, or reads the one that is there.

#include "core/import/import.h"

#include "core/base/parallel.h"
#include "core/demo/demo_study.h"
#include "core/recording/ray_gaze.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QElapsedTimer>
#include <QTemporaryDir>

#include <cstdio>

namespace {

using namespace murmr;

/// The best of three runs.
void timeWork(const QString& label, const std::function<void()>& work) {
    qint64 best = std::numeric_limits<qint64>::max();
    for (int run = 0; run < 3; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        best = std::min(best, timer.elapsed());
    }
    std::printf("%-52s %6.3f s\n", qPrintable(label), static_cast<double>(best) / 1000);
}

std::vector<SceneObject> ringOfObjects(int count) {
    std::vector<SceneObject> objects;
    for (int index = 0; index < count; ++index) {
        const Vec3 centre{2.5 * std::sin(index), 0.5 + 0.05 * index, 2.5 * std::cos(index)};
        objects.push_back({QString::number(index),
                           index % 2 == 0 ? SceneObject::Shape::Box : SceneObject::Shape::Sphere,
                           {{0s, centre, {0.4, 0.4, 0.4}}}});
    }
    return objects;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QTemporaryDir scratch;
    const QString study = QCoreApplication::arguments().value(1, scratch.filePath("study"));
    if (!QFileInfo::exists(study)) {
        writeDemoStudy(
            study, {.sessions = 12, .hasMedia = false, .simulation = {.duration = 32min, .sampleRate = 72}},
            Job());
    }
    qint64 bytes = 0;
    for (QDirIterator files(study, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        bytes += files.nextFileInfo().size();
    }
    Problems problems;
    const QStringList folders = findSessions(study, problems);
    timeWork(QStringLiteral("Reading %1 sessions, %2 MB").arg(folders.size()).arg(bytes / 1'000'000), [&] {
        parallelFor(folders.size(), [&](std::size_t index) {
            readSession(folders[static_cast<qsizetype>(index)], {}, Job());
        });
    });
    timeWork("Their fingerprints", [&] {
        for (const QString& folder : folders) {
            sessionFingerprint(folder, Job());
        }
    });

    const Recording recording = readSession(folders.front(), {}, Job()).recording;
    std::vector<RayStream> rays;
    rays.reserve(recording.participants.size());
    for (const Participant& person : recording.participants) {
        rays.push_back(headRays(*person.pose));
    }
    const std::vector<SceneObject> objects = ringOfObjects(30);
    timeWork("One session's rays against 30 objects", [&] {
        for (const RayStream& own : rays) {
            gazeOnObjects(own, objects, Job());
        }
    });
    timeWork("Convergence of its pairs' rays", [&] {
        for (std::size_t first = 0; first < rays.size(); ++first) {
            for (std::size_t second = 0; second < first; ++second) {
                convergingGaze(rays[first], rays[second], Job());
            }
        }
    });
}
