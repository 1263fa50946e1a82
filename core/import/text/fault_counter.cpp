#include "core/import/text/fault_counter.h"

#include <QRegularExpression>

namespace murmr {

void FaultCounter::report(Problems& problems, const QString& file, const Phrase& what,
                          const Phrase& remedy) const {
    if (m_count == 0) {
        return;
    }
    const QRegularExpression sameKind(QRegularExpression::anchoredPattern(
        QRegularExpression::escape(what.english()).replace(QRegularExpression::escape("%1"), R"((\d+))")));
    for (Problem& problem : problems) {
        if (const auto match = sameKind.match(problem.what.english());
            problem.file == file && match.hasMatch()) {
            const std::int64_t earlier = match.captured(1).toLongLong();
            // The same first line means that both streams counted the same rows, so they are not added.
            problem.what =
                what.arg(problem.line == m_firstLine ? std::max(earlier, m_count) : earlier + m_count);
            problem.line = std::min(problem.line, m_firstLine);
            return;
        }
    }
    problems.push_back({what.arg(m_count), remedy, file, m_firstLine});
}

} // namespace murmr
