#pragma once

#include "core/base/problem.h"

namespace murmr {

/// Counts the rows of a file that share a fault, so that one problem can stand for them all.
class FaultCounter {
public:
    void add(std::int64_t line) {
        m_firstLine = m_count == 0 ? line : m_firstLine;
        ++m_count;
    }
    std::int64_t count() const { return m_count; }

    /// Reports a problem at the first such line, if there is one. %1 in `what` is the number of rows. If
    /// another speaker or stream of the file has the same problem, the two are merged.
    void report(Problems& problems, const QString& file, const Phrase& what, const Phrase& remedy = {}) const;

private:
    std::int64_t m_count = 0;
    std::int64_t m_firstLine = 0;
};

} // namespace murmr
