#pragma once

#include <QIODevice>

#include <functional>

namespace murmr {

/// Throws InputError if the device does not take all the bytes.
void writeBytes(QIODevice& device, QByteArrayView bytes);

/// Replaces the file with what `write` writes. If that throws or the disk fails, the earlier file stays.
void writeWholeFile(const QString& path, const std::function<void(QIODevice&)>& write);

} // namespace murmr
