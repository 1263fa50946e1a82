#include "core/live/security.h"

#include "core/base/output_file.h"
#include "core/base/problem.h"
#include "core/base/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRandomGenerator>
#include <QStandardPaths>
#include <openssl/pem.h>

namespace murmr::live {
namespace {

constexpr qint64 largestIdentity = 1 << 20;

template <typename Object, auto Free>
using Owned = std::unique_ptr<Object, decltype([](Object* object) { Free(object); })>;

/// RSA, which the TLS of Unity's Mono takes on every platform.
QByteArray selfSignedIdentity() {
    constexpr long tenYears = 10L * 365 * 24 * 3600;
    const Owned<EVP_PKEY, EVP_PKEY_free> key(EVP_PKEY_Q_keygen(nullptr, nullptr, "RSA", std::size_t{2048}));
    const Owned<X509, X509_free> owned(X509_new());
    const Owned<BIO, BIO_free> pem(BIO_new(BIO_s_mem()));
    X509* certificate = owned.get();
    const bool isMade =
        key && owned && pem && X509_set_version(certificate, X509_VERSION_3) == 1 &&
        ASN1_INTEGER_set_uint64(X509_get_serialNumber(certificate),
                                QRandomGenerator::system()->generate64()) == 1 &&
        X509_gmtime_adj(X509_getm_notBefore(certificate), 0) != nullptr &&
        X509_gmtime_adj(X509_getm_notAfter(certificate), tenYears) != nullptr &&
        X509_NAME_add_entry_by_txt(X509_get_subject_name(certificate), "CN", MBSTRING_ASC,
                                   reinterpret_cast<const unsigned char*>("MURMR"), -1, -1, 0) == 1 &&
        X509_set_issuer_name(certificate, X509_get_subject_name(certificate)) == 1 &&
        X509_set_pubkey(certificate, key.get()) == 1 && X509_sign(certificate, key.get(), EVP_sha256()) > 0 &&
        PEM_write_bio_X509(pem.get(), certificate) == 1 &&
        PEM_write_bio_PrivateKey(pem.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr) == 1;
    if (!isMade) {
        throw InputError({Text::tr("OpenSSL could not make a certificate."),
                          Text::tr("Give one of your own with --certificate.")});
    }
    QByteArray bytes(static_cast<qsizetype>(BIO_ctrl_pending(pem.get())), '\0');
    BIO_read(pem.get(), bytes.data(), static_cast<int>(bytes.size()));
    return bytes;
}

} // namespace

QString makeToken() {
    constexpr std::string_view symbols = "abcdefghijkmnpqrstuvwxyz23456789";
    QStringList groups(4, QString(4, ' '));
    for (QString& group : groups) {
        std::ranges::generate(group, [&] {
            return QChar(symbols[QRandomGenerator::system()->bounded(static_cast<int>(symbols.size()))]);
        });
    }
    return groups.join('-');
}

bool isSameToken(const QString& offered, const QString& token) {
    // Compares digests, whose fixed length keeps the timing from revealing the token's length.
    const auto digestOf = [](const QString& text) {
        return QCryptographicHash::hash(text.normalized(QString::NormalizationForm_C).trimmed().toUtf8(),
                                        QCryptographicHash::Sha256);
    };
    const QByteArray ours = digestOf(token);
    return CRYPTO_memcmp(digestOf(offered).constData(), ours.constData(), ours.size()) == 0;
}

QByteArray identityIn(const QString& file) {
    QFile identity(file);
    if (!identity.exists()) {
        const QByteArray made = selfSignedIdentity();
        QFileInfo(file).dir().mkpath(".");
        if (identity.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner)) {
            writeBytes(identity, made);
            return made;
        }
    } else if (identity.open(QIODevice::ReadOnly)) {
        return identity.read(largestIdentity);
    }
    throw InputError({Text::tr("The certificate cannot be opened: %1.").arg(identity.errorString()),
                      Text::tr("Check its name."), file});
}

QString usualIdentityFile() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/murmr/live-identity.pem";
}

} // namespace murmr::live
