#pragma once

#include "core/base/problem.h"
#include "core/live/live_session.h"

#include <QDeadlineTimer>
#include <QTcpSocket>

namespace murmr::live {

/// One client's socket: its lines, its pings, and the limits that it must keep.
class Connection : public QObject {
public:
    /// Receives the events that the connection does not handle itself.
    class Listener {
    public:
        virtual ~Listener() = default;
        /// Calls seat(), or throws InputError.
        virtual void greet(Connection& connection, const Line& hello) = 0;
        /// After some lines of data.
        virtual void advance(LiveSession& session) = 0;
        /// The connection is of no more use. `reason` is empty after a goodbye.
        virtual void forget(Connection& connection, const QString& reason) = 0;
    };

    /// Owns the socket, and deletes itself once that has closed.
    Connection(QTcpSocket* socket, Listener& listener, const Patience& patience, QObject* parent);

    /// Measures the headset's clock if need be, and then welcomes it.
    void seat(LiveSession& session, Seat& seat);
    /// Both are null before that, and after the end.
    LiveSession* session() const { return m_session; }
    Seat* seat() const { return m_seat; }
    QString peer() const { return m_peer; }
    Time silence() const { return m_silence; }

    /// Drops the client if it has timed out, and otherwise pings it when due.
    void beat();
    /// Tells the client what has been saved, and closes the connection if that includes its goodbye.
    void acknowledge();
    /// Tells it that the session is over for it.
    void end();
    enum class Retry { No, Yes };
    void drop(const Problem& reason, Retry retry = Retry::No);
    /// Blocks until the client has received the last line, or until the deadline.
    void waitUntilClosed(QDeadlineTimer deadline);

private:
    void readLines();
    void take(const Line& line);
    void takePong(const Line& pong);
    void ping();
    void welcome();
    void close(const QJsonObject& lastWords, const QString& reason);

    QTcpSocket* m_socket;
    Listener& m_listener;
    Patience m_patience;
    QString m_peer;
    LiveSession* m_session = nullptr;
    Seat* m_seat = nullptr;
    bool m_isWelcomed = false;
    bool m_isClosed = false;
    Allowance m_allowance{longestBurst};
    Time m_age{};
    Time m_silence{};
    std::int64_t m_pings = 0;
    /// When the last ping left, while it is unanswered.
    std::optional<Time> m_pingSent;
    std::int64_t m_acknowledged = 0;
};

} // namespace murmr::live
