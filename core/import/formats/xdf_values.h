#pragma once

#include <QDataStream>
#include <QIODevice>

#include <limits>

namespace murmr {

template <typename Value>
Value takeValue(QDataStream& data) {
    Value value{};
    data.setFloatingPointPrecision(sizeof(Value) == 4 ? QDataStream::SinglePrecision
                                                      : QDataStream::DoublePrecision);
    data >> value;
    return value;
}

/// A length of 1, 4 or 8 bytes, behind a byte that says which. What it counts must fit into what is left.
inline qint64 takeLength(QDataStream& data) {
    const auto size = takeValue<quint8>(data);
    quint64 length = std::numeric_limits<quint64>::max();
    length = size == 1 ? takeValue<quint8>(data) : length;
    length = size == 4 ? takeValue<quint32>(data) : length;
    length = size == 8 ? takeValue<quint64>(data) : length;
    if (length > static_cast<quint64>(data.device()->bytesAvailable())) {
        data.setStatus(QDataStream::ReadCorruptData);
        return 0;
    }
    return static_cast<qint64>(length);
}

} // namespace murmr
