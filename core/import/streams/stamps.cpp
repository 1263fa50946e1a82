#include "core/import/streams/stamps.h"

#include "core/base/interval.h"
#include "core/base/quantile.h"
#include "core/base/text.h"

#include <numeric>

namespace murmr {
namespace {

constexpr Time longestJitter = 3s;
constexpr std::size_t fewestRowsInRun = 8;

struct RisingRun {
    Interval span;
    /// Without the rows at either end, where a lone bad stamp would be.
    Interval core;
    std::int64_t line = 0;
};

/// Whether the run is brief and far from the other rows. The analysis ignores such a run.
bool isStrayRun(const RisingRun& run, Time gap) {
    return run.core.length() < 1min && gap > 10min;
}

} // namespace

void Stamps::add(Time time, std::int64_t line) {
    if (!m_times.empty() && time < m_times.back()) {
        m_backward.add(line);
        if (m_times.back() - time > longestJitter) {
            m_jumps.push_back({m_times.size(), line});
        }
    }
    m_times.push_back(time);
}

std::vector<std::size_t> Stamps::risingOrder(const QString& file, Problems& problems) const {
    if (m_backward.count() == 0) {
        return {};
    }
    m_backward.report(problems, file,
                      Text::phrase("Rows stamped before the row above them were sorted in: %1."));
    std::vector<std::size_t> order(m_times.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t row) { return m_times[row]; });
    return order;
}

void Stamps::refuseRestart(const QString& file, bool isCrowded, Time longestGap) const {
    std::vector<RisingRun> runs;
    std::size_t rowsInRuns = 0;
    for (std::size_t index = 0; index <= m_jumps.size(); ++index) {
        const Jump first = index == 0 ? Jump() : m_jumps[index - 1];
        const std::size_t end = index == m_jumps.size() ? m_times.size() : m_jumps[index].row;
        if (end - first.row >= fewestRowsInRun) {
            runs.push_back({{m_times[first.row], m_times[end - 1]},
                            {m_times[first.row + 2], m_times[end - 3]},
                            first.line});
            rowsInRuns += end - first.row;
        }
    }
    if (runs.size() < 2 || rowsInRuns < m_times.size() * 4 / 5) {
        return;
    }
    std::vector<Time> sorted = m_times;
    std::ranges::sort(sorted);
    for (std::size_t index = 1; index < runs.size(); ++index) {
        const RisingRun& before = runs[index - 1];
        const RisingRun& after = runs[index];
        const auto next = std::ranges::upper_bound(sorted, after.span.end);
        const bool liesBefore = after.span.end < before.span.start && next != sorted.end();
        const Time gap = liesBefore ? *next - after.span.end : Time{};
        const bool overlaps = after.core.clippedTo(before.core).length() > longestJitter;
        if ((overlaps && isCrowded) ||
            (gap > longestGap && !isStrayRun(before, gap) && !isStrayRun(after, gap))) {
            throw InputError(
                {Text::phrase("The clock restarts here: the time falls from %1 s to %2 s.")
                     .arg(secondsText(before.span.end), secondsText(after.span.start)),
                 Text::phrase("Align the rows from here on by adding the time of the restart to them, or "
                              "move them to a session of their own."),
                 file, after.line});
        }
    }
}

Time typicalStep(const std::vector<Time>& times) {
    std::vector<Time> steps;
    for (std::size_t row = 1; row < times.size(); ++row) {
        if (times[row] > times[row - 1]) {
            steps.push_back(times[row] - times[row - 1]);
            row += strideToJudge(times.size()) - 1;
        }
    }
    return middleValue(std::move(steps));
}

} // namespace murmr
