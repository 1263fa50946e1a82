#include "core/import/text/text_lines.h"

#include "core/base/text.h"
#include "core/import/limits.h"

#include <QBuffer>
#include <QFile>
#include <QFileInfo>

namespace murmr {
namespace {

constexpr qint64 textBlockSize = 32 * 1024;

std::unique_ptr<QIODevice> openSource(const TextSource& source, std::int64_t largest) {
    if (!source.bytes) {
        return openInput(source.path, largest);
    }
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(*source.bytes);
    buffer->open(QIODevice::ReadOnly);
    return buffer;
}

} // namespace

std::unique_ptr<QIODevice> openInput(const QString& path, std::int64_t largest) {
    // Opening a pipe waits for a writer, and a device may never end.
    if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        throw InputError(
            {Text::phrase("This is a folder, a pipe or a device."), Text::phrase("Give a file."), path});
    }
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly)) {
        throw InputError({Text::phrase("The file cannot be opened: %1.").arg(file->errorString()),
                          Text::phrase("Check that it is there and that you may read it."), path});
    }
    if (file->size() > largest) {
        throw InputError({Text::phrase("The file is larger than the limit of %1 MB.").arg(largest / mebibyte),
                          Text::phrase("Split it, or leave out what is not needed."), path});
    }
    return file;
}

TextLines::TextLines(const TextSource& source, std::int64_t largest)
    : m_path(source.path), m_device(openSource(source, largest)),
      m_decoder(QStringConverter::encodingForData(m_device->peek(4)).value_or(QStringConverter::Utf8)) {}

bool TextLines::next() {
    qsizetype end = m_text.indexOf('\n', m_position);
    const auto length = [&] {
        return static_cast<std::size_t>((end < 0 ? m_text.size() : end) - m_position);
    };
    while (end < 0 && length() <= longestLine && !m_device->atEnd()) {
        readBlock();
        end = m_text.indexOf('\n');
    }
    if (length() > longestLine) {
        throw InputError(
            {Text::phrase("The line is longer than the limit of %1 MB.").arg(longestLine / mebibyte),
             Text::phrase("Check that the file is text, with one row on each line."), m_path, m_number + 1});
    }
    if (end < 0) {
        if (length() == 0) {
            return false;
        }
        m_isUnfinished = true;
        end = m_text.size();
        m_text += '\n';
    }
    m_line = {m_text.constData() + m_position, length() + 1};
    m_position = end + 1;
    if (++m_number > mostLines) {
        throw InputError(
            {Text::phrase("The file has more than the limit of %L1 lines.").arg(Phrase::number(mostLines)),
             Text::phrase("Split the session, or keep fewer samples a second."), m_path, m_number});
    }
    return true;
}

void TextLines::readBlock() {
    const QByteArray bytes = m_device->read(textBlockSize);
    if (bytes.isEmpty()) {
        throw InputError(
            {Text::phrase("The file cannot be read to its end: %1.").arg(m_device->errorString()),
             Text::phrase("Copy it again from where it came."), m_path, m_number + 1});
    }
    const QString decoded = m_decoder(bytes);
    QByteArray block = m_encoder(decoded);
    // A logger that is killed can leave a run of zero bytes.
    if (block.contains('\0')) {
        block.removeIf([](char byte) { return byte == '\0'; });
        m_zeroBytes += block.isEmpty() ? bytes.size() : 0;
    }
    if (m_zeroBytes > mostZeroBytes) {
        throw InputError({Text::phrase("The file has more than the limit of %1 MB of zero bytes.")
                              .arg(mostZeroBytes / mebibyte),
                          Text::phrase("Check that it is text, and that it was copied whole."), m_path,
                          m_number + 1});
    }
    if (m_endedInReturn && block.startsWith('\n')) {
        block.remove(0, 1);
    }
    m_endedInReturn = block.endsWith('\r');
    if (block.contains('\r')) {
        block.replace("\r\n", "\n").replace('\r', '\n');
    }
    m_text = m_text.sliced(m_position) + block;
    m_position = 0;
}

void checkLineLimits(const TextSource& source, const Job& job) {
    for (TextLines lines(source, largestTable); lines.next();) {
        if (lines.number() % 65'536 == 0) {
            job.checkpoint();
        }
    }
}

QString readText(const QString& path, std::int64_t largest) {
    QString text;
    for (TextLines lines({path}, largest); lines.next();) {
        text += textOf(lines.line());
    }
    return text;
}

QString checkedName(const QString& text, const QString& file, std::int64_t line) {
    if (text.contains(QChar::ReplacementCharacter)) {
        throw InputError({Text::phrase("The name “%1” is not in UTF-8.").arg(excerpt(text)),
                          Text::phrase("Save the file again as UTF-8; a spreadsheet calls that “CSV UTF-8”."),
                          file, line});
    }
    return text.normalized(QString::NormalizationForm_C).trimmed();
}

Problem cutOffProblem(const QString& file, std::int64_t line) {
    return {Text::phrase("The last line is cut off, and was left out."),
            Text::phrase("Everything before it was kept; check that the file was copied whole."), file, line};
}

QString excerpt(const QString& text) {
    constexpr int longest = 60;
    return text.size() > longest ? text.left(longest).simplified() + QChar(u'…') : text.simplified();
}

} // namespace murmr
