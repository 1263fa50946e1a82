#include "core/import/text/flaw.h"

#include <QRegularExpression>

namespace murmr {

void Flaw::report(Notes& notes, const QString& file, const Phrase& what, const Phrase& remedy) const {
    if (m_count == 0) {
        return;
    }
    const QRegularExpression sameKind(QRegularExpression::anchoredPattern(
        QRegularExpression::escape(what.english()).replace(QRegularExpression::escape("%1"), R"((\d+))")));
    for (Note& note : notes) {
        if (const auto match = sameKind.match(note.what.english()); note.file == file && match.hasMatch()) {
            const std::int64_t earlier = match.captured(1).toLongLong();
            // Streams that share their first such row count the same rows.
            note.what = what.arg(note.line == m_firstLine ? std::max(earlier, m_count) : earlier + m_count);
            note.line = std::min(note.line, m_firstLine);
            return;
        }
    }
    notes.push_back({what.arg(m_count), remedy, file, m_firstLine});
}

} // namespace murmr
