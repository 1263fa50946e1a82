#include "core/import/formats/xdf.h"

#include "core/base/text.h"
#include "core/import/limits.h"
#include "core/import/tables/column.h"
#include "core/recording/object_names.h"

#include <QDataStream>
#include <QXmlStreamReader>

#include <algorithm>
#include <array>
#include <charconv>
#include <map>

namespace murmr {
namespace {

enum class XdfTag : quint16 { StreamHeader = 2, Samples = 3, ClockOffset = 4 };

constexpr int mostXdfChannels = 200;

template <typename Value>
Value takeValue(QDataStream& data) {
    Value value{};
    data.setFloatingPointPrecision(sizeof(Value) == 4 ? QDataStream::SinglePrecision
                                                      : QDataStream::DoublePrecision);
    data >> value;
    return value;
}

/// A length of 1, 4 or 8 bytes, behind a byte that says which. What it counts must fit into what is left.
qint64 takeLength(QDataStream& data) {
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

QByteArray quotedCell(QByteArray text) {
    return '"' + text.replace('"', "\"\"") + '"';
}

template <typename Value>
void appendNumber(QDataStream& data, QByteArray& row) {
    std::array<char, 32> digits{};
    row.append(digits.data(),
               std::to_chars(digits.data(), digits.data() + digits.size(), takeValue<Value>(data)).ptr -
                   digits.data());
}

void appendString(QDataStream& data, QByteArray& row) {
    row += quotedCell(data.device()->read(takeLength(data)));
}

class XdfStreamReader {
public:
    explicit XdfStreamReader(const QByteArray& header) {
        for (QXmlStreamReader xml(header); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement) {
                continue;
            }
            const QString element = xml.name().toString();
            if (element == "channel") {
                m_channels.emplace_back();
            } else if ((element == "label" || element == "unit") && !m_channels.empty()) {
                m_channels.back().try_emplace(element,
                                              xml.readElementText(QXmlStreamReader::SkipChildElements));
            } else if (QStringList{"name", "type", "channel_count", "channel_format", "nominal_srate"}
                           .contains(element)) {
                m_info.try_emplace(element,
                                   xml.readElementText(QXmlStreamReader::SkipChildElements).trimmed());
            }
        }
        const std::map<QString, ValueReader> readers{
            {"int8", appendNumber<qint8>},    {"int16", appendNumber<qint16>},
            {"int32", appendNumber<qint32>},  {"int64", appendNumber<qint64>},
            {"float32", appendNumber<float>}, {"double64", appendNumber<double>},
            {"string", appendString}};
        const auto reader = readers.find(m_info["channel_format"]);
        const int channelCount = m_info["channel_count"].toInt();
        // Signals would fill the memory for nothing.
        const bool isSignal = matchesAnyPhrase(m_info["type"], {"audio", "video"}) ||
                              (m_info["nominal_srate"].toDouble() > 100 &&
                               matchesAnyPhrase(m_info["type"], {"eeg", "ecg", "emg", "meg"}));
        if (reader != readers.end() && channelCount > 0 && channelCount <= mostXdfChannels && !isSignal) {
            m_appendValue = reader->second;
            m_channels.resize(channelCount);
        }
    }

    void readSamples(QDataStream& data, std::int64_t& textSize) {
        const double rate = m_info["nominal_srate"].toDouble();
        for (qint64 left = m_appendValue != nullptr ? takeLength(data) : 0;
             left > 0 && data.status() == QDataStream::Ok; --left) {
            const double expected = (m_stamps.empty() ? 0 : m_stamps.back()) + (rate > 0 ? 1 / rate : 0);
            m_stamps.push_back(takeValue<quint8>(data) == 8 ? takeValue<double>(data) : expected);
            textSize -= m_values.size();
            for (std::size_t channel = 0; channel < m_channels.size(); ++channel) {
                m_appendValue(data, m_values += ',');
            }
            m_rowEnds.push_back(m_values.size());
            textSize += m_values.size() + 32;
        }
    }

    void readClockOffset(QDataStream& data) {
        const auto time = takeValue<double>(data);
        m_offsets[time] = takeValue<double>(data);
    }

    XdfStream take(const QString& path) {
        XdfStream stream{m_info["name"], {path, std::nullopt, m_info["name"] + ' ' + m_info["type"]}};
        if (m_stamps.empty()) {
            return stream;
        }
        QByteArray& text = stream.table.bytes.emplace("time_s");
        for (std::size_t index = 0; index < m_channels.size(); ++index) {
            text += ',' + quotedCell(columnName(index).toUtf8());
        }
        const QByteArray values = std::move(m_values);
        for (std::size_t row = 0; row < m_stamps.size(); ++row) {
            const qsizetype start = row == 0 ? 0 : m_rowEnds[row - 1];
            text += '\n' + QByteArray::number(m_stamps[row] + offsetAt(m_stamps[row]), 'f', 6);
            text += QByteArrayView(values).sliced(start, m_rowEnds[row] - start);
        }
        text += '\n';
        return stream;
    }

private:
    using ValueReader = void (*)(QDataStream&, QByteArray&);

    QString columnName(std::size_t index) {
        std::map<QString, QString>& channel = m_channels[index];
        if (channel["label"].isEmpty()) {
            const bool namesObjects = m_appendValue == appendString && index == 0 &&
                                      matchesAnyPhrase(m_info["name"] + ' ' + m_info["type"], {"gaze"});
            return namesObjects ? "object" : QStringLiteral("channel %1").arg(index + 1);
        }
        Column probe;
        return probe.setUnit(channel["unit"]) ? channel["label"] + " (" + channel["unit"] + ')'
                                              : channel["label"];
    }

    /// Between the offsets that the recorder measured.
    double offsetAt(double time) const {
        const auto next = m_offsets.lower_bound(time);
        if (next == m_offsets.begin()) {
            return m_offsets.empty() ? 0 : next->second;
        }
        const auto last = std::prev(next);
        return next == m_offsets.end() ? last->second
                                       : std::lerp(last->second, next->second,
                                                   (time - last->first) / (next->first - last->first));
    }

    std::map<QString, QString> m_info;
    std::vector<std::map<QString, QString>> m_channels;
    /// Null for a stream that is not read.
    ValueReader m_appendValue = nullptr;
    std::vector<double> m_stamps;
    QByteArray m_values;
    std::vector<qsizetype> m_rowEnds;
    std::map<double, double> m_offsets;
};

} // namespace

std::vector<XdfStream> readXdf(const QString& path, Notes& notes, const Job& job) {
    const auto input = openInput(path, largestXdf);
    const auto refuse = [&](const QString& what) {
        throw InputError({what, Text::tr("Export the streams of speech, gaze and pose as CSV."), path});
    };
    if (input->read(4) != "XDF:") {
        refuse(Text::tr("This is not an XDF file."));
    }
    QDataStream file(input.get());
    file.setByteOrder(QDataStream::LittleEndian);
    std::map<quint32, XdfStreamReader> readers;
    std::int64_t textSize = 0;
    while (!file.atEnd()) {
        job.checkpoint();
        QDataStream chunk(input->read(takeLength(file)));
        chunk.setByteOrder(QDataStream::LittleEndian);
        if (file.status() != QDataStream::Ok) {
            notes.push_back({Text::tr("The file is cut off or damaged; everything before that was kept."),
                             Text::tr("Check that it was copied whole."), path});
            break;
        }
        const auto tag = static_cast<XdfTag>(takeValue<quint16>(chunk));
        const auto id = takeValue<quint32>(chunk);
        const auto reader = readers.find(id);
        if (tag == XdfTag::StreamHeader) {
            readers.try_emplace(id, chunk.device()->readAll());
        } else if (tag == XdfTag::Samples && reader != readers.end()) {
            reader->second.readSamples(chunk, textSize);
        } else if (tag == XdfTag::ClockOffset && reader != readers.end()) {
            reader->second.readClockOffset(chunk);
        }
        if (chunk.status() != QDataStream::Ok) {
            refuse(Text::tr("The chunk that ends at byte %1 is damaged.").arg(input->pos()));
        }
        if (readers.size() > mostSpeakers || textSize > largestXdf) {
            refuse(Text::tr("The file has more than the limit of %1 streams, or of %2 MB of samples as text.")
                       .arg(mostSpeakers)
                       .arg(largestXdf / mebibyte));
        }
    }
    std::vector<XdfStream> streams;
    streams.reserve(readers.size());
    for (auto& [id, reader] : readers) {
        streams.push_back(reader.take(path));
    }
    return streams;
}

} // namespace murmr
