#pragma once

#include "core/base/note.h"

namespace murmr {

/// Counts the rows of a file that share a fault, so that one note can stand for them all.
class Flaw {
public:
    void add(std::int64_t line) {
        m_firstLine = m_count == 0 ? line : m_firstLine;
        ++m_count;
    }
    std::int64_t count() const { return m_count; }

    /// Adds a note at the first such line, if there is one. %1 in `what` is the number of rows. Where another
    /// speaker or stream of the file has the same note, the two become one.
    void report(Notes& notes, const QString& file, const Phrase& what, const Phrase& remedy = {}) const;

private:
    std::int64_t m_count = 0;
    std::int64_t m_firstLine = 0;
};

} // namespace murmr
