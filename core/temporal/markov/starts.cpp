#include "core/temporal/markov/starts.h"

#include "core/base/quantile.h"
#include "core/numeric/kmeans.h"
#include "core/numeric/unknown_values.h"

namespace murmr::markov {
namespace {

struct Block {
    std::size_t sequence = 0;
    StepRange steps;
};

std::vector<Block> blocksOf(const Paths& groups, std::size_t longest) {
    std::vector<Block> blocks;
    for (std::size_t sequence = 0; sequence < groups.size(); ++sequence) {
        const Labels& path = groups[sequence];
        for (std::size_t step = 0; step < path.size(); ++step) {
            if (step == 0 || path[step] != path[step - 1] || step - blocks.back().steps.first >= longest) {
                blocks.push_back({sequence, {step, step}});
            }
            ++blocks.back().steps.end;
        }
    }
    return blocks;
}

/// In units of how far an indicator usually moves from one block to the next, so that what lasts counts most.
Points scaledByNoise(Points means, const Options& options) {
    constexpr double farthest = 2.5;
    // An indicator that varies less is constant but for rounding.
    constexpr double leastSpread = 1e-3;
    for (std::size_t column = 0; column < indicatorCount; ++column) {
        std::vector<float> moves;
        for (std::size_t block = 1; block < means.size(); ++block) {
            moves.push_back(std::abs(means[block][column] - means[block - 1][column]));
        }
        std::erase_if(moves, std::not_fn(isKnown));
        const double unit = std::hypot(middleValue(moves), options.tolerances.at(column).absolute);
        const MeanSd meanSd = meanSdOf(means.values().subspan(column), indicatorCount);
        for (std::size_t block = 0; block < means.size(); ++block) {
            // Cut off, since k-means would spend its clusters on single outliers.
            const double offset = std::clamp(means[block][column] - meanSd.mean, -farthest * meanSd.deviation,
                                             farthest * meanSd.deviation);
            means[block][column] =
                meanSd.deviation > leastSpread * unit ? static_cast<float>(offset / unit) : 0;
        }
    }
    return means;
}

} // namespace

Paths subdivided(std::span<const Sequence> sequences, const Paths& groups, std::span<const int> parts,
                 const Options& options) {
    constexpr int restarts = 2;
    std::vector<Block> blocks;
    std::vector<float> values;
    Labels blockGroups;
    for (const Block& block : blocksOf(groups, options.startingBlock / stepLength)) {
        if (const IndicatorMeans means = meansOver(*sequences[block.sequence].steps, block.steps);
            isObserved(means)) {
            blocks.push_back(block);
            values.insert(values.end(), means.begin(), means.end());
            blockGroups.push_back(groups[block.sequence][block.steps.first]);
        }
    }
    const Points points = filledFromNeighbours(scaledByNoise(Points(indicatorCount, values), options));

    Paths paths = groups;
    std::int32_t next = 0;
    for (const Indices& members : membersOf(blockGroups)) {
        if (members.empty()) {
            continue;
        }
        const int clusters = std::min(parts[blockGroups[members.front()]], static_cast<int>(members.size()));
        const Labels labels =
            numberedBySize(kMeans(points.subset(members), {clusters, restarts}).best.labels);
        for (std::size_t i = 0; i < members.size(); ++i) {
            const auto& [sequence, steps] = blocks[members[i]];
            std::fill(paths[sequence].begin() + steps.first, paths[sequence].begin() + steps.end,
                      next + labels[i]);
        }
        next += std::ranges::max(labels) + 1;
    }
    return paths;
}

} // namespace murmr::markov
