#pragma once

#include "core/base/phrase.h"
#include "core/base/time.h"

#include <QString>

#include <optional>
#include <stdexcept>
#include <vector>

namespace murmr {

/// Something that the user should know: what happened, where, and what to do about it.
/// `what` and `remedy` are whole sentences; the other fields are filled as far as they apply.
struct Problem {
    Phrase what;
    Phrase remedy;
    QString file;
    /// Counts from 1; 0 means the whole file.
    std::int64_t line = 0;
    QString session;
    QString participant;
    /// What the user would adjust to mend it. It is not stored.
    enum class Topic { Data, Clocks, People };
    Topic topic = Topic::Data;

    /// "file:line: what remedy", led by the session where there is no file.
    QString toString() const;
    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

/// Input that cannot be used: a file, a project or a setting.
class InputError : public std::runtime_error {
public:
    explicit InputError(Problem problem);
    const Problem& problem() const { return m_problem; }

private:
    Problem m_problem;
};

} // namespace murmr
