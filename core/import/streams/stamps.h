#pragma once

#include "core/base/problem.h"
#include "core/import/text/fault_counter.h"

#include <vector>

namespace murmr {

/// The times of a stream's rows, in the order of the file.
class Stamps {
public:
    void add(Time time, std::int64_t line);
    const std::vector<Time>& times() const { return m_times; }

    /// Returns the row indices in time order and reports a problem. Empty if the rows are already sorted.
    std::vector<std::size_t> risingOrder(const QString& file, Problems& problems) const;

    /// Throws InputError if the rows fall into long runs of which a later one starts the clock again: either
    /// the runs overlap and `isCrowded` says that rows collide, or it lies over `longestGap` before the
    /// other. A few rows out of place, or rows sorted by something else, are no restart.
    void refuseRestart(const QString& file, bool isCrowded, Time longestGap) const;

private:
    struct Jump {
        std::size_t row = 0;
        std::int64_t line = 0;
    };

    std::vector<Time> m_times;
    /// Where time falls by more than jitter.
    std::vector<Jump> m_jumps;
    FaultCounter m_backward;
};

/// The stride for subsampling a stream in plausibility checks. It is odd, so that rows that come in pairs do
/// not hide the time step.
inline std::size_t strideToJudge(std::size_t rows) {
    return (rows / 2000) | 1U;
}

/// The median of the steps forward from one time to the next, or 0.
Time typicalStep(const std::vector<Time>& times);

template <typename Value>
void reorder(std::vector<Value>& values, const std::vector<std::size_t>& order) {
    if (order.empty() || values.empty()) {
        return;
    }
    std::vector<Value> ordered;
    ordered.reserve(order.size());
    for (const std::size_t row : order) {
        ordered.push_back(values[row]);
    }
    values = std::move(ordered);
}

} // namespace murmr
