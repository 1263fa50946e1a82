#include "core/live/listening_socket.h"

#include "core/base/text.h"
#include "core/live/security.h"

#include <QNetworkInterface>
#include <QNetworkProxy>
#include <QSslKey>
#include <QSslSocket>

namespace murmr::live {
namespace {

QSslConfiguration tlsWith(const QString& identityFile) {
    const QByteArray pem = identityIn(identityFile);
    const QList<QSslCertificate> chain = QSslCertificate::fromData(pem);
    const QSslKey key = chain.isEmpty() ? QSslKey() : QSslKey(pem, chain.front().publicKey().algorithm());
    if (key.isNull()) {
        throw InputError({Text::tr("The file does not hold both a certificate and its private key."),
                          Text::tr("Put both into it, as PEM and without a password."), identityFile});
    }
    QSslConfiguration tls;
    tls.setProtocol(QSsl::TlsV1_2OrLater);
    tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    tls.setLocalCertificateChain(chain);
    tls.setPrivateKey(key);
    return tls;
}

} // namespace

ListeningSocket::ListeningSocket(const ReceiverOptions& options) {
    const QHostAddress address = addressNamed(options.address);
    if (options.usesTls || !options.identityFile.isEmpty() || !address.isLoopback()) {
        m_tls = tlsWith(options.identityFile.isEmpty() ? usualIdentityFile() : options.identityFile);
    }
    setProxy(QNetworkProxy::NoProxy);
    if (!listen(address, options.port)) {
        throw InputError({Text::tr("MURMR cannot listen on %1, port %2: %3.")
                              .arg(options.address, QString::number(options.port), errorString()),
                          Text::tr("Choose another port, or an address of this computer.")});
    }
}

Endpoint ListeningSocket::endpoint() const {
    Endpoint endpoint{serverAddress().toString(), serverPort()};
    if (serverAddress() == QHostAddress::AnyIPv4) {
        for (const QHostAddress& own : QNetworkInterface::allAddresses()) {
            if (own.protocol() == QAbstractSocket::IPv4Protocol && !own.isLoopback()) {
                endpoint.reachableAt << own.toString();
            }
        }
    }
    if (endpoint.reachableAt.isEmpty()) {
        endpoint.reachableAt << endpoint.address;
    }
    if (m_tls) {
        endpoint.fingerprint = fingerprintOf(m_tls->localCertificate());
    }
    return endpoint;
}

void ListeningSocket::incomingConnection(qintptr descriptor) {
    if (!m_tls) {
        QTcpServer::incomingConnection(descriptor);
        return;
    }
    auto* socket = new QSslSocket(this);
    socket->setSocketDescriptor(descriptor);
    socket->setSslConfiguration(*m_tls);
    socket->startServerEncryption();
    addPendingConnection(socket);
}

QHostAddress addressNamed(const QString& text) {
    QHostAddress address = text == u"localhost" ? QHostAddress(QHostAddress::LocalHost) : QHostAddress(text);
    if (address.isNull()) {
        throw InputError(
            {Text::tr("“%1” is not an IP address.").arg(text), Text::tr("Give one such as 127.0.0.1.")});
    }
    return address;
}

QString fingerprintOf(const QSslCertificate& certificate) {
    return certificate.digest(QCryptographicHash::Sha256).toHex();
}

} // namespace murmr::live
