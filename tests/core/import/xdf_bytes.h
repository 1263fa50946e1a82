#pragma once

#include <QByteArray>

#include <array>
#include <bit>

// The pieces of an XDF file, after its "XDF:".

namespace murmr::test {

template <typename Value>
QByteArray bytesOf(Value value) {
    const auto bytes = std::bit_cast<std::array<char, sizeof(Value)>>(value);
    return {bytes.data(), sizeof(Value)};
}

inline QByteArray xdfChunk(quint16 tag, quint32 stream, const QByteArray& content) {
    return '\4' + bytesOf(static_cast<quint32>(content.size() + 6)) + bytesOf(tag) + bytesOf(stream) +
           content;
}

/// Two samples at 10 Hz, of which only the first is stamped, on a clock that is 2 s behind.
inline QByteArray xdfPositions(quint32 id, const QByteArray& name, const QByteArray& prefix) {
    QByteArray header =
        "<info><name>" + name +
        "</name><type>MoCap</type><channel_count>3</channel_count>"
        "<nominal_srate>10</nominal_srate><channel_format>float32</channel_format><desc><channels>";
    for (const char axis : {'X', 'Y', 'Z'}) {
        header += "<channel><label>" + prefix + axis + "</label><unit>cm</unit></channel>";
    }
    const QByteArray values = bytesOf(10.F) + bytesOf(160.F) + bytesOf(static_cast<float>(id));
    return xdfChunk(2, id, header + "</channels></desc></info>") +
           xdfChunk(3, id, QByteArray("\1\2\10") + bytesOf(5.0) + values + '\0' + values) +
           xdfChunk(4, id, bytesOf(5.0) + bytesOf(2.0));
}

inline QByteArray xdfGazeMarkers() {
    return xdfChunk(2, 9,
                    "<info><name>Ann_gaze</name><channel_count>1</channel_count><channel_format>string</"
                    "channel_format></info>") +
           xdfChunk(3, 9, QByteArray("\1\2\10") + bytesOf(7.0) + "\1\4a,\"b\10" + bytesOf(7.1) + "\1\1c");
}

} // namespace murmr::test
