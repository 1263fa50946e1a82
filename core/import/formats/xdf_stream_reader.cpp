#include "core/import/formats/xdf_stream_reader.h"

#include "core/import/formats/xdf_values.h"
#include "core/import/tables/column.h"
#include "core/import/text/xml_elements.h"
#include "core/recording/object_names.h"

#include <array>
#include <charconv>
#include <cmath>

namespace murmr {
namespace {

constexpr int mostXdfChannels = 200;
/// What a sample or a clock offset takes beside its values.
constexpr std::int64_t bytesPerEntry = 48;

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

/// Writes six decimals. A damaged stamp could have hundreds of digits, so huge values get an exponent.
QByteArray stampText(double seconds) {
    return QByteArray::number(seconds, std::abs(seconds) < 1e12 ? 'f' : 'e', 6);
}

} // namespace

XdfStreamReader::XdfStreamReader(QIODevice& header, QString path) : m_path(std::move(path)) {
    readHeader(header);
    const std::map<QString, ValueReader> readers{
        {"int8", appendNumber<qint8>},   {"int16", appendNumber<qint16>},  {"int32", appendNumber<qint32>},
        {"int64", appendNumber<qint64>}, {"float32", appendNumber<float>}, {"double64", appendNumber<double>},
        {"string", appendString}};
    const auto reader = readers.find(m_info["channel_format"]);
    const int channelCount = m_info["channel_count"].toInt();
    // Sound, video and fast physiological signals are never used, and would only fill the memory.
    const bool isSignal = matchesAnyPhrase(m_info["type"], {"audio", "video"}) ||
                          (m_info["nominal_srate"].toDouble() > 100 &&
                           matchesAnyPhrase(m_info["type"], {"eeg", "ecg", "emg", "meg"}));
    if (reader != readers.end() && channelCount > 0 && channelCount <= mostXdfChannels && !isSignal) {
        m_appendValue = reader->second;
        m_channels.resize(channelCount);
    }
}

void XdfStreamReader::readHeader(QIODevice& header) {
    static const QStringList infoNames{"name", "type", "channel_count", "channel_format", "nominal_srate"};
    for (XmlElements elements(header, m_path); elements.next() && m_channels.size() <= mostXdfChannels;) {
        const QString element = elements.xml().name().toString();
        if (element == "channel") {
            m_channels.emplace_back();
        } else if ((element == "label" || element == "unit") && !m_channels.empty()) {
            m_channels.back().try_emplace(element, elements.text());
        } else if (infoNames.contains(element)) {
            m_info.try_emplace(element, elements.text().trimmed());
        }
    }
}

void XdfStreamReader::readSamples(QDataStream& data, std::int64_t& room) {
    const double rate = m_info["nominal_srate"].toDouble();
    for (qint64 left = m_appendValue != nullptr ? takeLength(data) : 0;
         left > 0 && room >= 0 && data.status() == QDataStream::Ok; --left) {
        const double expected = (m_stamps.empty() ? 0 : m_stamps.back()) + (rate > 0 ? 1 / rate : 0);
        m_stamps.push_back(takeValue<quint8>(data) == 8 ? takeValue<double>(data) : expected);
        const qsizetype before = m_values.size();
        for (std::size_t channel = 0; channel < m_channels.size(); ++channel) {
            m_appendValue(data, m_values += ',');
        }
        m_rowEnds.push_back(m_values.size());
        room -= m_values.size() - before + bytesPerEntry;
    }
}

void XdfStreamReader::readClockOffset(QDataStream& data, std::int64_t& room) {
    const auto time = takeValue<double>(data);
    const auto offset = takeValue<double>(data);
    if (std::isfinite(time) && std::isfinite(offset)) {
        m_offsets[time] = offset;
        room -= bytesPerEntry;
    }
}

XdfStream XdfStreamReader::take() {
    XdfStream stream{m_info["name"], {m_path, std::nullopt, m_info["name"] + ' ' + m_info["type"]}};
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
        text += '\n' + stampText(m_stamps[row] + offsetAt(m_stamps[row]));
        text += QByteArrayView(values).sliced(start, m_rowEnds[row] - start);
    }
    text += '\n';
    return stream;
}

QString XdfStreamReader::columnName(std::size_t index) {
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

double XdfStreamReader::offsetAt(double time) const {
    const auto next = m_offsets.lower_bound(time);
    if (next == m_offsets.begin()) {
        return m_offsets.empty() ? 0 : next->second;
    }
    const auto last = std::prev(next);
    return next == m_offsets.end()
               ? last->second
               : std::lerp(last->second, next->second, (time - last->first) / (next->first - last->first));
}

} // namespace murmr
