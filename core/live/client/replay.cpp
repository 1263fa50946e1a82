#include "core/live/client/replay.h"

#include "core/base/text.h"
#include "core/live/client/sender.h"
#include "core/live/listening_socket.h"

#include <QEventLoop>
#include <QTimer>

#include <list>

namespace murmr::live {
namespace {

constexpr std::chrono::milliseconds pacing = 10ms;

Time slowestOf(const std::list<Sender>& senders) {
    return std::ranges::min_element(senders, {}, &Sender::position)->position();
}

} // namespace

QString replay(const ImportedSession& session, const ReplayOptions& options, const Job& job) {
    const QHostAddress address = addressNamed(options.address);
    if (!address.isLoopback() && options.fingerprint.isEmpty()) {
        throw InputError({Text::tr("Beyond this computer, a session is sent only through TLS."),
                          Text::tr("Give the fingerprint that the receiver shows.")});
    }
    const std::vector<Script> scripts = scriptsOf(session, options.sendsLevels, job);
    std::list<Sender> senders;
    for (const Script& script : scripts) {
        senders.emplace_back(script, options, address);
    }
    QEventLoop events;
    const auto sendUntil = [&](Time time) {
        job.checkpoint();
        for (Sender& sender : senders) {
            sender.sendUntil(time);
        }
        QTimer::singleShot(pacing, &events, &QEventLoop::quit);
        events.exec();
    };

    // All senders join before any sends, or the first could finish before the last has connected.
    while (!std::ranges::all_of(senders, &Sender::isReady)) {
        sendUntil(Time::min());
    }
    const Time began = steadyNow();
    const Time from = slowestOf(senders);
    while (!std::ranges::all_of(senders, &Sender::isDone)) {
        const double played =
            std::min(toSeconds(steadyNow() - began + 1us) * options.speed, toSeconds(longestSession));
        sendUntil(from + fromSeconds(played));
    }
    return std::ranges::max_element(senders, {}, &Sender::savedAs)->savedAs();
}

ImportedSession readForReplay(const QString& folder, const ImportOptions& options, const Job& job) {
    Problems passedOver;
    const QStringList sessions = findSessions(folder, passedOver);
    if (sessions.size() > 1) {
        throw InputError({Text::tr("The folder holds %1 sessions.").arg(sessions.size()),
                          Text::tr("Name the folder of one of them."), folder});
    }
    return job.run(Stage::Import, 0, 1,
                   [&](const Job& reading) { return readSession(sessions.front(), options, reading); });
}

} // namespace murmr::live
