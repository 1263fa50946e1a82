#include "core/live/connection.h"

#include "core/base/failure.h"
#include "core/base/text.h"

#include <QTimer>

namespace murmr::live {
namespace {

constexpr int pingsBeforeWelcome = 8;
/// Beyond this the socket is not read, and TCP holds the sender back.
constexpr std::int64_t readAhead = 2 * longestMessage;
/// Closing on unread bytes would reset the connection, and the reason would be lost.
constexpr std::chrono::milliseconds lingering = 1s;

} // namespace

Connection::Connection(QTcpSocket* socket, Listener& listener, const Patience& patience, QObject* parent)
    : QObject(parent), m_socket(socket), m_listener(listener), m_patience(patience),
      m_peer(socket->peerAddress().toString()) {
    socket->setParent(this);
    socket->setReadBufferSize(readAhead);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    connect(socket, &QTcpSocket::readyRead, this, &Connection::readLines);
    // Queued, since a write may be what finds the socket closed.
    connect(
        socket, &QTcpSocket::disconnected, this,
        [this] {
            readLines();
            const bool hasLeft = m_seat != nullptr && m_seat->headset.hasLeft();
            close({}, hasLeft ? QString() : Text::tr("The connection was lost."));
            deleteLater();
        },
        Qt::QueuedConnection);
}

void Connection::seat(LiveSession& session, Seat& seat) {
    m_session = &session;
    m_seat = &seat;
    seat.isConnected = true;
    seat.headset.rejoin();
    if (seat.headset.hasOwnClock()) {
        ping();
    } else {
        welcome();
    }
}

void Connection::readLines() {
    try {
        while (!m_isClosed && (m_socket->canReadLine() || m_socket->bytesAvailable() >= longestMessage)) {
            // The read buffer bounds its length.
            const QByteArray bytes = m_socket->readLine();
            if (!bytes.endsWith('\n') || bytes.size() > longestMessage) {
                throw InputError(
                    {Text::tr("A line is longer than the limit of %1 bytes.").arg(longestMessage),
                     Text::tr("End each message with a line feed.")});
            }
            if (!m_allowance.take(m_seat != nullptr ? m_seat->headset.progress() : 0s)) {
                throw InputError(
                    {Text::tr("It sends more than the limit of %1 lines a second.").arg(mostLinesPerSecond),
                     Text::tr("Send samples at a lower rate.")});
            }
            m_silence = {};
            if (!QByteArrayView(bytes).trimmed().isEmpty()) {
                take(Line(bytes));
            }
        }
    } catch (...) {
        drop(explanationOf(std::current_exception()));
    }
    if (m_isClosed) {
        m_socket->skip(m_socket->bytesAvailable());
    } else if (m_session != nullptr) {
        m_listener.advance(*m_session);
    }
}

void Connection::take(const Line& line) {
    if (m_seat == nullptr && line.type() == u"hello") {
        m_listener.greet(*this, line);
    } else if (m_seat != nullptr && line.type() == u"pong") {
        takePong(line);
    } else if (m_isWelcomed) {
        m_session->take(*m_seat, line);
    } else {
        throw InputError({Text::tr("It sent data before its welcome."),
                          Text::tr("Send “hello”, answer the pings, and wait for “welcome”.")});
    }
}

void Connection::ping() {
    m_socket->write(bytesOf({{"type", "ping"}, {"id", static_cast<qint64>(++m_pings)}}));
    m_pingSent = steadyNow();
    m_socket->flush();
}

void Connection::takePong(const Line& pong) {
    const Time returned = steadyNow();
    if (pong.count("id") != m_pings || !m_pingSent) {
        return;
    }
    const Time sent = *std::exchange(m_pingSent, std::nullopt);
    const Time arrived = pong.time(pong.has("received") ? "received" : "t");
    m_seat->headset.clock().add({sent, arrived, pong.time("t"), returned}, m_isWelcomed);
    if (!m_isWelcomed && m_pings < pingsBeforeWelcome) {
        ping();
    } else if (!m_isWelcomed) {
        welcome();
    }
}

void Connection::welcome() {
    m_isWelcomed = true;
    m_seat->trouble.clear();
    m_socket->write(bytesOf({{"type", "welcome"},
                             {"version", protocolVersion},
                             {"resume", m_session->id()},
                             {"next", static_cast<qint64>(m_seat->headset.lastSequence() + 1)}}));
}

void Connection::beat() {
    m_age += live::beat;
    m_silence += live::beat;
    if (!m_isWelcomed && m_age > m_patience.forGreeting) {
        drop(
            {Text::tr("It did not finish its greeting within %1 s.").arg(secondsText(m_patience.forGreeting)),
             Text::tr("Send “hello”, answer the pings, and wait for “welcome”.")},
            Retry::Yes);
    } else if (m_silence > m_patience.inSilence) {
        drop({Text::tr("It was silent for %1 s.").arg(secondsText(m_patience.inSilence))}, Retry::Yes);
    } else if (m_isWelcomed && !m_pingSent) {
        ping();
    }
}

void Connection::acknowledge() {
    if (!m_isWelcomed || m_isClosed) {
        return;
    }
    const Headset& headset = m_seat->headset;
    if (std::exchange(m_acknowledged, headset.savedSequence()) != headset.savedSequence()) {
        m_socket->write(bytesOf({{"type", "ack"}, {"seq", static_cast<qint64>(m_acknowledged)}}));
    }
    if (headset.hasLeft() && m_acknowledged == headset.lastSequence()) {
        end();
    }
}

void Connection::end() {
    QJsonObject lastWords{{"type", "end"}};
    if (m_seat != nullptr) {
        lastWords["session"] = m_session->name();
        lastWords["seq"] = static_cast<qint64>(m_seat->headset.savedSequence());
    }
    close(lastWords, {});
}

void Connection::drop(const Problem& reason, Retry retry) {
    close({{"type", "error"}, {"reason", reason.toString()}, {"retry", retry == Retry::Yes}},
          reason.toString());
}

void Connection::close(const QJsonObject& lastWords, const QString& reason) {
    if (std::exchange(m_isClosed, true)) {
        return;
    }
    if (m_socket->state() == QAbstractSocket::ConnectedState) {
        m_socket->write(bytesOf(lastWords));
        m_socket->flush();
    }
    if (m_seat != nullptr) {
        m_seat->isConnected = false;
        m_seat->trouble = reason;
    }
    m_listener.forget(*this, reason);
    m_session = nullptr;
    m_seat = nullptr;
    QTimer::singleShot(lingering, this, &QObject::deleteLater);
}

void Connection::waitUntilClosed(QDeadlineTimer deadline) {
    if (m_socket->state() == QAbstractSocket::ConnectedState) {
        m_socket->waitForDisconnected(static_cast<int>(deadline.remainingTime()));
    }
}

} // namespace murmr::live
