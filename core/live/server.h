#pragma once

#include "core/live/connection.h"
#include "core/live/listening_socket.h"

#include <QSet>
#include <QTimer>

namespace murmr::live {

/// What a Receiver does on its thread: admits clients to sessions, and runs the beat timer.
class Server : public QObject, private Connection::Listener {
public:
    /// Reports through the receiver's signals. Throws InputError where it cannot start.
    Server(const ReceiverOptions& options, Receiver& receiver);

    /// Ends the open sessions, and waits until they can be saved. Once the receiver is interrupted, throws
    /// InputError in place of waiting.
    void stop();

private:
    void accept();
    void greet(Connection& connection, const Line& hello) override;
    /// Null where no further session may begin.
    LiveSession* sessionFor(const Line& hello);
    void advance(LiveSession& session) override;
    void forget(Connection& connection, const QString& reason) override;
    void keepBeat();
    void tellWindows(LiveSession& session);
    void tellStatus(LiveSession& session);
    void finish(LiveSession& session);
    /// Warns of a failure, once for as long as it lasts.
    void attempt(const std::function<void()>& work);
    /// A copy, since they leave the list as they close.
    std::vector<Connection*> connectionsOf(const LiveSession* session) const;

    const ReceiverOptions& m_options;
    Receiver& m_receiver;
    ListeningSocket m_listeningSocket;
    std::optional<LoadedModel> m_model;
    Project m_project;
    std::list<LiveSession> m_sessions;
    QSet<QString> m_endedSessions;
    /// Oldest first.
    std::vector<Connection*> m_connections;
    QTimer m_beats;
    QString m_lastFailure;
};

} // namespace murmr::live
