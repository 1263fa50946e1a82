#include "core/live/client/sender.h"

#include "core/base/text.h"
#include "core/live/listening_socket.h"

#include <QNetworkProxy>
#include <QSslSocket>

namespace murmr::live {
namespace {

/// With more than this waiting for the receiver, no further lines are made.
constexpr qint64 writeAhead = 64 * 1024;
constexpr Time betweenAttempts = 200ms;
/// A receiver that still holds the connection may be waiting for its disk.
constexpr Time longestQuiet = 2min;

} // namespace

Sender::Sender(const Script& script, const ReplayOptions& options, const QHostAddress& address)
    : m_script(script), m_options(options), m_address(address) {}

void Sender::sendUntil(Time time) {
    if (!m_failure && !isDone() &&
        steadyNow() - m_lastHeard > (m_isWelcomed ? longestQuiet : m_options.patience)) {
        m_failure = {m_trouble.isEmpty() ? Text::tr("The receiver does not answer.") : m_trouble,
                     Text::tr("What it had acknowledged is saved.")};
    }
    if (m_failure) {
        throw InputError(*m_failure);
    }
    m_until = time;
    if (m_socket == nullptr && !isDone() && steadyNow() >= m_nextAttempt) {
        open();
    }
    write();
}

void Sender::open() {
    auto* tls = m_options.fingerprint.isEmpty() ? nullptr : new QSslSocket(this);
    m_socket = tls != nullptr ? tls : new QTcpSocket(this);
    m_socket->setProxy(QNetworkProxy::NoProxy);
    connect(m_socket, &QTcpSocket::readyRead, this, &Sender::readLines);
    connect(m_socket, &QTcpSocket::bytesWritten, this, &Sender::write);
    connect(m_socket, &QTcpSocket::errorOccurred, this, [this, socket = m_socket] {
        const QString reason =
            Text::tr("The connection to %1, port %2, failed: %3.")
                .arg(m_address.toString(), QString::number(m_options.port), socket->errorString());
        readLines();
        if (m_socket != nullptr && m_resume.isEmpty()) {
            m_failure = {reason,
                         Text::tr("Start the receiver first, and give its port and any fingerprint.")};
        }
        lose(reason);
    });
    if (tls == nullptr) {
        connect(m_socket, &QTcpSocket::connected, this, &Sender::greet);
        m_socket->connectToHost(m_address, m_options.port);
        return;
    }
    // The fingerprint stands in for a chain of trust, and is checked before the token leaves.
    tls->setPeerVerifyMode(QSslSocket::VerifyNone);
    tls->setProtocol(QSsl::TlsV1_2OrLater);
    connect(tls, &QSslSocket::encryptedBytesWritten, this, &Sender::write);
    connect(tls, &QSslSocket::encrypted, this, [this, tls] {
        if (fingerprintOf(tls->peerCertificate()) ==
            m_options.fingerprint.toLower().remove(':').remove(' ')) {
            greet();
        } else {
            m_failure = {Text::tr("The receiver's certificate has another fingerprint, so nothing was sent."),
                         Text::tr("Give the one that the receiver shows.")};
        }
    });
    tls->connectToHostEncrypted(m_address.toString(), m_options.port);
}

void Sender::greet() {
    QJsonObject hello = m_script.hello;
    hello["token"] = m_options.token;
    hello["resume"] = m_resume;
    m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    m_socket->write(bytesOf(hello));
}

void Sender::readLines() {
    try {
        while (m_socket != nullptr && !m_failure && m_socket->canReadLine()) {
            take(Line(m_socket->readLine()));
        }
    } catch (const InputError&) {
        m_failure = {Text::tr("What answers on that port is not a MURMR receiver."),
                     Text::tr("Start the receiver first, and give its port and any fingerprint.")};
    }
}

void Sender::take(const Line& line) {
    if (line.type() == u"ping") {
        m_socket->write(
            bytesOf({{"type", "pong"}, {"id", line.number("id")}, {"t", toSeconds(steadyNow())}}));
    } else if (line.type() == u"welcome") {
        m_isWelcomed = true;
        m_resume = line.name("resume");
        // After a reconnect, the goodbye is sent again even if it had arrived.
        m_next = std::max<std::int64_t>(line.count("next"), 1) - 1;
        if (m_next >= m_script.size()) {
            QJsonObject bye = m_script.line(m_script.size() - 1);
            bye.remove("seq");
            m_socket->write(bytesOf(bye));
        }
    } else if (line.type() == u"end" && m_next >= m_script.size() &&
               (!line.has("seq") || line.count("seq") >= std::ssize(m_script))) {
        m_savedAs = line.name("session");
        lose({});
    } else if (line.type() == u"end") {
        m_failure = {Text::tr("The receiver ended the session at %1.").arg(clockText(position())),
                     Text::tr("What it had acknowledged is saved.")};
    } else if (line.type() == u"error") {
        const QString reason = Text::tr("The receiver refused: %1").arg(line.name("reason"));
        if (!line.flag("retry")) {
            m_failure = {reason};
        }
        lose(reason);
    }
    m_lastHeard = m_isWelcomed ? steadyNow() : m_lastHeard;
}

void Sender::write() {
    if (!m_isWelcomed) {
        return;
    }
    const auto* tls = qobject_cast<QSslSocket*>(m_socket);
    const qint64 room =
        writeAhead - m_socket->bytesToWrite() - (tls != nullptr ? tls->encryptedBytesToWrite() : 0);
    QByteArray lines;
    // Only whole seconds count towards the rate limit, since the receiver learns of progress from ticks.
    while (m_next < m_script.size() && position() <= m_until && lines.size() < room &&
           m_allowance.take(atSecond(floorSecond(position() - 1us)))) {
        lines += bytesOf(m_script.line(m_next++));
    }
    if (!lines.isEmpty()) {
        m_socket->write(lines);
    }
}

void Sender::lose(const QString& reason) {
    if (m_socket == nullptr) {
        return;
    }
    m_socket->disconnect(this);
    std::exchange(m_socket, nullptr)->deleteLater();
    m_lastHeard = m_isWelcomed ? steadyNow() : m_lastHeard;
    m_isWelcomed = false;
    m_trouble = reason;
    m_nextAttempt = steadyNow() + betweenAttempts;
}

} // namespace murmr::live
