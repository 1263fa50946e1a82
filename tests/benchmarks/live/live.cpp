// Twenty headsets send pose and gaze at 90 Hz, and speech at 10 Hz, over loopback.
// Usage: benchmark_live [MINUTES] [patterns]
// Most of the session goes as fast as it can. Before each timed window the receiver has caught up, and the
// last second comes at its real pace.

#include "core/demo/simulation.h"
#include "core/live/receiver.h"
#include "core/temporal/patterns.h"
#include "tests/core/live/hand_client.h"

#include <QFileInfo>
#include <QTemporaryDir>
#include <QThread>

#include <atomic>
#include <cstdio>
#include <list>

namespace {

using namespace murmr;

constexpr int people = 20;
constexpr int rate = 90;
constexpr int framesPerTick = 9;
constexpr int timedWindows = 20;

/// A field of /proc/self/status, in megabytes.
double memory(const QByteArray& field) {
    QFile status("/proc/self/status");
    const QByteArray all = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return all.mid(all.indexOf(field) + field.size()).simplified().split(' ').front().toDouble() * 1024 / 1e6;
}

/// Plays a simulated person over and over.
class Wearer : public test::HandClient {
public:
    Wearer(std::uint16_t port, const Participant& person) : HandClient(port), m_person(person) {
        for (std::size_t second = 0; second + 1 < person.pose->times.size(); ++second) {
            const auto& [x, y, z] = person.pose->positions[second];
            const auto& [i, j, k, w] = person.pose->rotations[second];
            m_poses << QString::asprintf(R"(,"type":"pose","position":[%f,%f,%f],"rotation":[%f,%f,%f,%f]})"
                                         "\n",
                                         x, y, z, i, j, k, w)
                           .toUtf8();
        }
    }

    void sendFrames(std::int64_t first, std::int64_t end) {
        QByteArray lines;
        for (std::int64_t frame = first; frame < end; ++frame) {
            const Time looped = Time(1s) * (frame % (m_poses.size() * rate)) / rate;
            const QByteArray time = stampOf(frame);
            const auto& objects = m_person.gaze->objects;
            const auto seen = std::ranges::find_if(
                objects, [&](const ObjectGaze& gaze) { return gaze.spans.contains(looped); });
            lines += "{\"t\":" + time + m_poses[floorSecond(looped)] + "{\"t\":" + time +
                     R"(,"type":"look","object":")" +
                     (seen != objects.end() ? seen->object.toUtf8() : QByteArray()) + "\"}\n";
            if (frame % framesPerTick == 0) {
                lines += R"({"type":"speech","start":)" + stampOf(frame - framesPerTick) +
                         ",\"end\":" + time +
                         ",\"on\":" + (m_person.speech->segments.contains(looped) ? "true" : "false") +
                         "}\n" + R"({"type":"tick","t":)" + time + "}\n";
            }
        }
        m_lines += lines.count('\n');
        socket.write(lines);
        // Briefly each time, since the answer to a ping may be what empties the buffer.
        while (socket.bytesToWrite() > 0 && socket.state() == QAbstractSocket::ConnectedState) {
            socket.waitForBytesWritten(5);
        }
    }

    bool isSaved() { return last["ack"]["seq"].toInteger() == m_lines; }
    std::int64_t lines() const { return m_lines; }

private:
    static QByteArray stampOf(std::int64_t frame) {
        return QByteArray::number(frame * 1'000'000 / rate) + "e-6";
    }

    const Participant& m_person;
    QList<QByteArray> m_poses;
    std::int64_t m_lines = 0;
};

void waitFor(const std::function<bool()>& holds) {
    if (!QTest::qWaitFor(holds, 120'000)) {
        qFatal("The receiver has stopped");
    }
}

SavedModel trainedModel() {
    const std::vector sessions{prepareSession(simulateSession({}, 0).recording, {}, {})};
    return {findPatterns(sessions, {}, Job()).model, {}};
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const auto windows = Settings().windowsIn(std::chrono::minutes(arguments.value(1, "120").toInt()));
    const Recording group = simulateSession({.people = people}, 0).recording;
    const QTemporaryDir folder;
    const QString project = folder.filePath("live.murmr");

    live::Receiver receiver(
        {.project = project,
         .port = 0,
         .token = test::liveToken,
         .model = arguments.contains("patterns") ? std::optional(trainedModel()) : std::nullopt});
    std::atomic<std::uint16_t> port = 0;
    std::atomic<Time> lastResult{};
    std::atomic<std::size_t> results = 0;
    QObject::connect(&receiver, &live::Receiver::listening,
                     [&](const live::Endpoint& at) { port = at.port; });
    QObject::connect(&receiver, &live::Receiver::windowClosed, [&](const live::WindowResult& window) {
        // The line that the command prints is part of the result.
        results += live::bytesOf(jsonOf(window)).isEmpty() ? 0 : 1;
        lastResult = live::steadyNow();
    });
    QObject::connect(&receiver, &live::Receiver::warned,
                     [](const QString& text) { qFatal("%s", qPrintable(text)); });
    receiver.start();
    waitFor([&] { return port != 0; });
    std::list<Wearer> wearers;
    for (const Participant& person : group.participants) {
        wearers.emplace_back(port, person).join(person.name);
    }
    std::int64_t frame = 0;
    const auto sendUntil = [&](std::int64_t end) {
        for (Wearer& wearer : wearers) {
            wearer.sendFrames(frame, end);
        }
        frame = end;
        QCoreApplication::processEvents();
    };

    const double memoryBefore = memory("VmRSS:");
    double mostMemory = memoryBefore;
    std::vector<double> latencies;
    for (std::size_t window = 0; window < windows.size(); ++window) {
        const std::int64_t lastFrame = floorSecond(windows[window].end) * rate;
        while (frame < lastFrame - rate) {
            sendUntil(std::min(frame + rate, lastFrame - rate));
            mostMemory = std::max(mostMemory, memory("VmRSS:"));
        }
        if ((windows.size() - 1 - window) % std::max<std::size_t>(windows.size() / timedWindows, 1) != 0) {
            continue;
        }
        waitFor([&] { return std::ranges::all_of(wearers, &Wearer::isSaved); });
        // So that the window's end falls anywhere between two saves.
        Time due = live::steadyNow() + Time(live::beat) * std::ssize(latencies) / timedWindows;
        Time lastSample{};
        for (std::int64_t next = frame; next <= lastFrame; ++next, due += Time(1s) / rate) {
            QThread::usleep(std::max(due - live::steadyNow(), Time()).count());
            lastSample = live::steadyNow();
            sendUntil(next + 1);
        }
        waitFor([&] { return results == window + 1 && lastResult.load() > lastSample; });
        latencies.push_back(toSeconds(lastResult.load() - lastSample) * 1000);
        mostMemory = std::max(mostMemory, memory("VmRSS:"));
    }
    receiver.quit();
    waitFor([&] { return receiver.isFinished(); });
    mostMemory = std::max(mostMemory, memory("VmRSS:"));

    std::printf("%zu windows, %lld lines\nfrom the last sample to the result, in ms:", windows.size(),
                static_cast<long long>(wearers.front().lines()) * people);
    for (const double latency : latencies) {
        std::printf(" %.0f", latency);
    }
    std::ranges::sort(latencies);
    const double recorded = static_cast<double>(QFileInfo(project).size()) / 1e6;
    std::printf("\nmedian %.0f ms, longest %.0f ms\nmemory grew by %.0f MB, and the recording has %.0f MB\n",
                latencies[latencies.size() / 2], latencies.back(), mostMemory - memoryBefore, recorded);
    return latencies.back() <= 100 && mostMemory - memoryBefore <= recorded ? 0 : 1;
}
