#pragma once

#include "core/import/formats/xdf.h"

#include <QDataStream>

#include <map>

namespace murmr {

/// Gathers the chunks of one XDF stream into a table. A chunk that cannot be read is left with a bad status.
class XdfStreamReader {
public:
    XdfStreamReader(QIODevice& header, QString path);

    /// Both subtract the bytes that they store from the budget `room`, and stop once it is below 0.
    void readSamples(QDataStream& data, std::int64_t& room);
    void readClockOffset(QDataStream& data, std::int64_t& room);
    XdfStream take();

private:
    using ValueReader = void (*)(QDataStream&, QByteArray&);

    void readHeader(QIODevice& header);
    QString columnName(std::size_t index);
    /// Between the offsets that the recorder measured.
    double offsetAt(double time) const;

    QString m_path;
    std::map<QString, QString> m_info;
    std::vector<std::map<QString, QString>> m_channels;
    /// Null for a stream that is not read.
    ValueReader m_appendValue = nullptr;
    std::vector<double> m_stamps;
    QByteArray m_values;
    std::vector<qsizetype> m_rowEnds;
    std::map<double, double> m_offsets;
};

} // namespace murmr
