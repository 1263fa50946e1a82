#include "core/audio/clock_fit.h"

#include <Eigen/Cholesky>

#include <array>

namespace murmr::audio {

std::vector<Clock> fitClocks(int fileCount, std::span<const TiedFiles> pairs) {
    constexpr double tieErrorSeconds = 0.003;
    constexpr double usualDrift = 150e-6;
    constexpr double usualDelaySeconds = 0.01;
    // The unknowns are each file's offset in seconds and its relative drift, followed by the time that sound
    // takes to cross the room.
    const int delay = 2 * fileCount;
    Eigen::MatrixXd normal = Eigen::MatrixXd::Zero(delay + 1, delay + 1);
    Eigen::VectorXd wanted = Eigen::VectorXd::Zero(delay + 1);
    normal(delay, delay) = std::pow(tieErrorSeconds / usualDelaySeconds, 2);
    for (const auto& [first, second, ties] : pairs) {
        const std::array unknowns{2 * first, 2 * first + 1, 2 * second, 2 * second + 1, delay};
        for (const Tie& tie : ties) {
            const Eigen::Vector<double, 5> row(1, toSeconds(tie.inFirst), -1, -toSeconds(tie.inSecond),
                                               tie.nearness);
            normal(unknowns, unknowns) += tie.weight * row * row.transpose();
            wanted(unknowns) += tie.weight * toSeconds(tie.inSecond - tie.inFirst) * row;
        }
    }
    for (int file = 0; file < fileCount; ++file) {
        normal(2 * file + 1, 2 * file + 1) += std::pow(tieErrorSeconds / usualDrift, 2);
    }
    const int free = delay - 1;
    const Eigen::VectorXd solution = normal.bottomRightCorner(free, free).ldlt().solve(wanted.tail(free));

    std::vector<Clock> clocks(1);
    for (int index = 0; index + 1 < free; index += 2) {
        clocks.push_back({fromSeconds(solution[index]), solution[index + 1] * 1e6});
    }
    return clocks;
}

Clock inverted(const Clock& clock) {
    return {clock.toOwn({}), -clock.driftPpm / (1 + clock.driftPpm / 1e6)};
}

Time disagreement(const Clock& a, const Clock& b, Interval span) {
    return std::max(std::chrono::abs(a.toShared(span.start) - b.toShared(span.start)),
                    std::chrono::abs(a.toShared(span.end) - b.toShared(span.end)));
}

} // namespace murmr::audio
