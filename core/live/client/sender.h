#pragma once

#include "core/live/client/replay.h"
#include "core/live/client/script.h"
#include "core/live/line.h"

#include <QHostAddress>
#include <QTcpSocket>

namespace murmr::live {

/// The reference client: sends one person's script, and goes on from where the receiver says after a break.
class Sender : public QObject {
public:
    Sender(const Script& script, const ReplayOptions& options, const QHostAddress& address);

    /// Connects if need be, and sends what is due by then, as far as the socket takes it.
    /// Throws InputError once it gives up on the connection.
    void sendUntil(Time time);

    bool isReady() const { return m_isWelcomed || isDone(); }
    bool isDone() const { return m_savedAs.has_value(); }
    /// When its next line is due.
    Time position() const { return m_script.dueTime(std::min(m_next, m_script.size() - 1)); }
    QString savedAs() const { return m_savedAs.value_or(QString()); }

private:
    void open();
    void greet();
    void readLines();
    void take(const Line& line);
    void write();
    void lose(const QString& reason);

    const Script& m_script;
    const ReplayOptions& m_options;
    QHostAddress m_address;
    QTcpSocket* m_socket = nullptr;
    bool m_isWelcomed = false;
    QString m_resume;
    std::size_t m_next = 0;
    Time m_until = Time::min();
    /// Allows only a fraction of the receiver's burst limit, since lines bunch up in transit.
    Allowance m_allowance{longestBurst / 4};
    Time m_lastHeard = steadyNow();
    Time m_nextAttempt{};
    QString m_trouble;
    std::optional<Problem> m_failure;
    std::optional<QString> m_savedAs;
};

} // namespace murmr::live
