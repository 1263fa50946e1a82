#include "core/live/server.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/live/security.h"

namespace murmr::live {
namespace {

/// A connection that sent something this recently is still in use, not abandoned by its headset.
constexpr Time signOfLife = 2s;

void checkCredentials(const Line& hello, const QString& token) {
    if (token.trimmed().isEmpty() || !isSameToken(hello.name("token"), token)) {
        throw InputError(
            {Text::tr("The token is wrong."), Text::tr("Give the one that the receiver shows.")});
    }
    if (hello.count("version") != protocolVersion) {
        throw InputError({Text::tr("The receiver speaks version %1 of the protocol.").arg(protocolVersion),
                          Text::tr("Update the older side.")});
    }
}

} // namespace

Server::Server(const ReceiverOptions& options, Receiver& receiver)
    : m_options(options), m_receiver(receiver), m_listeningSocket(options),
      m_model(options.model ? std::optional(LoadedModel(options.model->bytes)) : std::nullopt),
      m_project(options.project, Project::IfMissing::Create) {
    connect(&m_listeningSocket, &QTcpServer::newConnection, this, &Server::accept);
    connect(&m_listeningSocket, &QTcpServer::acceptError, this, [this] {
        // Qt pauses the server on an error, such as a lack of descriptors.
        QTimer::singleShot(beat, &m_listeningSocket, [this] {
            if (m_listeningSocket.isListening()) {
                m_listeningSocket.resumeAccepting();
            }
        });
    });
    connect(&m_beats, &QTimer::timeout, this, &Server::keepBeat);
    m_beats.start(beat);
    Q_EMIT receiver.listening(m_listeningSocket.endpoint());
}

void Server::accept() {
    while (QTcpSocket* socket = m_listeningSocket.nextPendingConnection()) {
        m_connections.push_back(new Connection(socket, *this, m_options.patience, this));
        // Drops the oldest connection without a session, so that idle sockets cannot lock the headsets out.
        if (m_connections.size() > mostConnections) {
            connectionsOf(nullptr).front()->drop(
                {Text::tr("The receiver has its limit of %1 connections.").arg(mostConnections)},
                Connection::Retry::Yes);
        }
    }
}

void Server::greet(Connection& connection, const Line& hello) {
    checkCredentials(hello, m_options.token);
    if (m_endedSessions.contains(hello.name("resume"))) {
        connection.end();
        return;
    }
    LiveSession* session = sessionFor(hello);
    if (session == nullptr) {
        connection.drop({Text::tr("The receiver is recording another session."),
                         Text::tr("Give all headsets the same session name, or wait for its end.")},
                        Connection::Retry::Yes);
        return;
    }
    Seat& seat = session->seatFor(hello);
    for (Connection* earlier : connectionsOf(session)) {
        if (earlier->seat() == &seat && hello.name("resume") != session->id() &&
            earlier->silence() < signOfLife) {
            connection.drop({Text::tr("“%1” is already connected.").arg(seat.headset.label()),
                             Text::tr("Give each headset a name of its own.")},
                            Connection::Retry::Yes);
            return;
        }
        if (earlier->seat() == &seat) {
            earlier->drop({Text::tr("A new connection has taken its place.")});
        }
    }
    connection.seat(*session, seat);
    Q_EMIT m_receiver.announced(
        (seat.headset.lineCount() > 0 ? Text::tr("%1 is back.") : Text::tr("%1 has joined."))
            .arg(seat.headset.label()));
}

LiveSession* Server::sessionFor(const Line& hello) {
    if (const auto open = std::ranges::find(m_sessions, hello.name("session"), &LiveSession::key);
        open != m_sessions.end()) {
        return &*open;
    }
    if (m_sessions.size() >= (m_options.stopsAfterSession ? 1 : m_options.mostSessions)) {
        return nullptr;
    }
    const Settings settings = m_project.settings();
    return &m_sessions.emplace_back(m_project, hello,
                                    m_model ? m_options.model->appliedTo(settings) : settings,
                                    m_model ? &*m_model : nullptr, m_options.patience);
}

void Server::forget(Connection& connection, const QString& reason) {
    std::erase(m_connections, &connection);
    const Seat* seat = connection.seat();
    if (!reason.isEmpty()) {
        Q_EMIT m_receiver.warned(
            Text::tr("%1 was dropped. %2")
                .arg(seat != nullptr ? seat->headset.label() : connection.peer(), reason));
    }
}

std::vector<Connection*> Server::connectionsOf(const LiveSession* session) const {
    std::vector<Connection*> own = m_connections;
    std::erase_if(own, [&](const Connection* connection) { return connection->session() != session; });
    return own;
}

void Server::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (...) {
        const QString failure = Text::tr("%1 What arrives is kept until it can be saved.")
                                    .arg(explanationOf(std::current_exception()).toString());
        if (std::exchange(m_lastFailure, failure) != failure) {
            Q_EMIT m_receiver.warned(failure);
        }
    }
}

void Server::tellWindows(LiveSession& session) {
    if (session.hasWindow() && session.name().isEmpty() && m_lastFailure.isEmpty()) {
        // Results carry the name that the project gives it.
        attempt([&] { tellStatus(session); });
    }
    while (session.hasWindow()) {
        if (const auto window = session.analyseWindow()) {
            Q_EMIT m_receiver.windowClosed(*window);
        }
    }
}

void Server::tellStatus(LiveSession& session) {
    SessionStatus status = session.beat();
    const auto tell = qScopeGuard([&] {
        status.session = session.name();
        status.unsaved = m_lastFailure;
        Q_EMIT m_receiver.statusChanged(status);
    });
    session.save();
    if (!std::exchange(m_lastFailure, {}).isEmpty()) {
        Q_EMIT m_receiver.announced(Text::tr("The project is being saved again."));
    }
}

void Server::advance(LiveSession& session) {
    attempt([&] { tellWindows(session); });
}

void Server::keepBeat() {
    for (auto next = m_sessions.begin(); next != m_sessions.end();) {
        LiveSession& session = *next++;
        advance(session);
        attempt([&] {
            if (session.isOver()) {
                finish(session);
                return;
            }
            tellStatus(session);
            std::ranges::for_each(connectionsOf(&session), &Connection::acknowledge);
        });
    }
    // Pings go last, so that their answers do not wait for the disk.
    std::ranges::for_each(std::vector(m_connections), &Connection::beat);
    // A slow save must leave the sockets a whole beat.
    m_beats.start();
}

void Server::finish(LiveSession& session) {
    session.close();
    tellWindows(session);
    tellStatus(session);
    session.finish();
    std::ranges::for_each(connectionsOf(&session), &Connection::end);
    const QString name = session.name();
    const QString id = session.id();
    m_sessions.remove_if([&](const LiveSession& open) { return open.id() == id; });
    if (!name.isEmpty()) {
        m_endedSessions << id;
        Q_EMIT m_receiver.sessionEnded(name);
        if (m_options.stopsAfterSession) {
            m_receiver.quit();
        }
    }
}

void Server::stop() {
    m_listeningSocket.close();
    while (!m_sessions.empty() && !m_receiver.isInterruptionRequested()) {
        attempt([&] { finish(m_sessions.front()); });
        QThread::msleep(m_lastFailure.isEmpty() ? 0 : beat.count());
    }
    while (!m_sessions.empty()) {
        finish(m_sessions.front());
    }
    std::ranges::for_each(connectionsOf(nullptr), &Connection::end);
    const QDeadlineTimer deadline(beat);
    for (QObject* child : children()) {
        dynamic_cast<Connection&>(*child).waitUntilClosed(deadline);
    }
}

} // namespace murmr::live
