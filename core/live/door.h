#pragma once

#include "core/live/receiver.h"

#include <QSslConfiguration>
#include <QTcpServer>

namespace murmr::live {

/// The listening socket. Beyond loopback, all that comes through it is TLS.
class Door : public QTcpServer {
public:
    /// Throws InputError where it cannot listen.
    explicit Door(const ReceiverOptions& options);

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
