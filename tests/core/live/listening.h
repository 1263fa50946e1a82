#pragma once

#include "core/live/client/replay.h"
#include "core/live/receiver.h"
#include "core/project/project.h"
#include "tests/core/live/hand_client.h"

#include <QTemporaryDir>

namespace murmr::test {

/// A receiver on a free loopback port, with a project of its own, and all that it has said.
class Listening : public QObject {
public:
    explicit Listening(live::ReceiverOptions options = {}) {
        options.project = path();
        options.port = 0;
        options.token = liveToken;
        m_receiver.emplace(options);
        const live::Receiver* receiver = &*m_receiver;
        connect(receiver, &live::Receiver::listening, this, [this](const auto& at) { endpoint = at; });
        connect(receiver, &live::Receiver::windowClosed, this,
                [this](const auto& w) { windows.push_back(w); });
        connect(receiver, &live::Receiver::statusChanged, this, [this](const auto& now) { status = now; });
        connect(receiver, &live::Receiver::warned, this, [this](const QString& text) { warnings << text; });
        connect(receiver, &live::Receiver::sessionEnded, this,
                [this](const QString& name) { ended << name; });
        connect(receiver, &live::Receiver::failed, this,
                [this](const Problem& problem) { failure = problem; });
        m_receiver->start();
        QVERIFY(QTest::qWaitFor([&] { return endpoint.port != 0 || failure; }, 60'000));
    }

    QString path() const { return m_folder.filePath("live.murmr"); }
    live::ReplayOptions replaying(double speed = 1e9) const {
        return {
            .port = endpoint.port, .token = liveToken, .fingerprint = endpoint.fingerprint, .speed = speed};
    }

    void quit() { m_receiver->quit(); }

    /// Stops, and takes in what the receiver has said.
    void stop() {
        quit();
        QVERIFY(QTest::qWaitFor([&] { return m_receiver->isFinished(); }, 60'000));
        QCoreApplication::processEvents();
    }

    Recording recording(std::size_t index = 0) const {
        const Project project(path());
        return project.recording(project.sessions().at(index).recording);
    }
    Session session(std::size_t index = 0) const {
        const Project project(path());
        return project.prepare(project.sessions().at(index), {});
    }

    live::Endpoint endpoint;
    std::vector<live::WindowResult> windows;
    live::SessionStatus status;
    QStringList warnings;
    QStringList ended;
    std::optional<Problem> failure;

private:
    QTemporaryDir m_folder;
    std::optional<live::Receiver> m_receiver;
};

} // namespace murmr::test
