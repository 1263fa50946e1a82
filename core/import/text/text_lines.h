#pragma once

#include "core/base/job.h"
#include "core/base/problem.h"

#include <QIODevice>
#include <QStringConverter>

#include <memory>
#include <optional>
#include <string_view>

namespace murmr {

/// A file, or text that was taken out of one.
struct TextSource {
    QString path;
    std::optional<QByteArray> bytes;
    /// What such text is called inside the file.
    QString name;
};

/// The lines of a file as UTF-8, whatever its byte-order mark and line ends. Reads as it goes.
class TextLines {
public:
    /// Throws InputError for a file that cannot be read or has more than `largest` bytes.
    TextLines(const TextSource& source, std::int64_t largest);

    /// Throws InputError past the limits on lines.
    bool next();
    /// Always ends in a line feed. Valid until next().
    std::string_view line() const { return m_line; }
    std::int64_t number() const { return m_number; }
    /// The file stops without ending this line.
    bool isUnfinished() const { return m_isUnfinished; }

private:
    void readBlock();

    QString m_path;
    std::unique_ptr<QIODevice> m_device;
    QStringDecoder m_decoder;
    QStringEncoder m_encoder{QStringEncoder::Utf8};
    QByteArray m_text;
    qsizetype m_position = 0;
    std::string_view m_line;
    std::int64_t m_number = 0;
    std::int64_t m_zeroBytes = 0;
    bool m_endedInReturn = false;
    bool m_isUnfinished = false;
};

/// Throws InputError for a file that cannot be read or has more than `largest` bytes.
std::unique_ptr<QIODevice> openInput(const QString& path, std::int64_t largest);

/// Throws what TextLines would on its way to the end.
void checkLineLimits(const TextSource& source, const Job& job);

/// A whole file, with line feeds as line ends.
QString readText(const QString& path, std::int64_t largest);

inline QString textOf(std::string_view utf8) {
    return QString::fromUtf8(QByteArrayView(utf8));
}

/// A name from a file, trimmed and with composed accents. Throws InputError if it did not decode.
QString checkedName(const QString& text, const QString& file, std::int64_t line);

/// Says that an unfinished last line was left out.
Problem cutOffProblem(const QString& file, std::int64_t line);

/// The start of a user's text, short enough for a message.
QString excerpt(const QString& text);

} // namespace murmr
