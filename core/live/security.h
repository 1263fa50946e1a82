#pragma once

#include <QString>

namespace murmr::live {

/// 80 random bits, in letters and digits that are easy to type into a headset.
QString makeToken();

/// Takes the same time wherever the two differ.
bool isSameToken(const QString& offered, const QString& token);

/// A certificate and its private key as PEM, from the file. Where that is missing, it is made with a
/// self-signed pair, for its owner's eyes only.
QByteArray identityIn(const QString& file);

/// Where the identity is kept unless the user names a file, so that headsets need pin it only once.
QString usualIdentityFile();

} // namespace murmr::live
