#pragma once

#include "core/live/receiver.h"

#include <QSslConfiguration>
#include <QTcpServer>

namespace murmr::live {

/// Accepts the clients' connections. On any address other than loopback, they all use TLS.
class ListeningSocket : public QTcpServer {
public:
    /// Throws InputError where it cannot listen.
    explicit ListeningSocket(const ReceiverOptions& options);

    Endpoint endpoint() const;

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    std::optional<QSslConfiguration> m_tls;
};

/// Throws InputError for what is neither an IP address nor “localhost”.
QHostAddress addressNamed(const QString& text);

QString fingerprintOf(const QSslCertificate& certificate);

} // namespace murmr::live
