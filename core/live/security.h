#pragma once

#include <QString>

namespace murmr::live {

/// 80 random bits, in letters and digits that are easy to type into a headset.
QString makeToken();

/// Compares in constant time, wherever the two differ.
bool isSameToken(const QString& offered, const QString& token);

/// Reads a certificate and its private key as PEM. A missing file is created with a self-signed pair,
/// readable only by its owner.
QByteArray identityIn(const QString& file);

/// Where the identity is kept unless the user names a file, so that headsets need pin it only once.
QString usualIdentityFile();

} // namespace murmr::live
