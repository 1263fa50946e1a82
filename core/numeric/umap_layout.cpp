#include "core/numeric/umap_layout.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <array>
#include <random>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numeric/umap_layout.cpp"
#include <hwy/foreach_target.h> // NOLINT(misc-header-include-cycle): Highway includes this file per target.

// After foreach_target.h, which decides what these compile to.
#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

#ifndef MURMR_UMAP_LAYOUT_TYPES
#define MURMR_UMAP_LAYOUT_TYPES
namespace murmr {
namespace {

constexpr std::size_t blockSize = 16;
constexpr std::size_t pullsPerEpoch = 12;
constexpr std::size_t pushesPerPull = 2;
/// After this many epochs a point is pulled by the same neighbours again.
constexpr std::size_t rounds = 4;

/// Points that move together, with neighbours drawn for each in proportion to the weights of its edges.
struct Block {
    std::array<float, blockSize> degrees{};
    std::array<std::array<std::int32_t, blockSize>, rounds * pullsPerEpoch> neighbours{};
};

/// Each axis goes on past the last point with the first ones again, so that a vector can start anywhere.
using Axes = std::array<std::vector<float>, 3>;

struct Epoch {
    const Axes& before;
    Axes& after;
    std::size_t pointCount;
    std::size_t round;
    float rate;
};

} // namespace
} // namespace murmr
#endif

HWY_BEFORE_NAMESPACE();
namespace murmr::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, blockSize>;
using Vector = hn::Vec<Floats>;
using Place = std::array<Vector, 3>;
constexpr Floats floats;

// 1 / (1 + a·d^2b) fitted to min_dist 0.1 and spread 1.
constexpr float curveA = 1.57694F;
constexpr float curveB = 0.89506F;

/// Adds to `moved` the gradient step of an edge, or of a pair without one, for a point at `own`.
template <bool IsEdge>
HWY_INLINE void addStep(const Place& own, const Place& other, Vector rate, Place& moved) {
    const Place offset{own[0] - other[0], own[1] - other[1], own[2] - other[2]};
    const Vector squared = offset[0] * offset[0] + offset[1] * offset[1] + offset[2] * offset[2] +
                           hn::Set(floats, IsEdge ? 1e-12F : 1e-3F);
    const Vector power =
        hn::Set(floats, curveA) * hn::Exp(floats, hn::Set(floats, curveB) * hn::Log(floats, squared));
    const Vector force = IsEdge ? hn::Set(floats, -2 * curveB) * power : hn::Set(floats, 2 * curveB);
    const Vector factor = force / hn::MulAdd(squared, power, squared);
#pragma GCC unroll 3
    for (std::size_t d = 0; d < 3; ++d) {
        const Vector gradient = hn::Clamp(factor * offset[d], hn::Set(floats, -4), hn::Set(floats, 4));
        moved[d] = hn::MulAdd(rate, gradient, moved[d]);
    }
}

HWY_INLINE Place placesFrom(const Axes& axes, std::size_t first) {
    return {hn::LoadU(floats, &axes[0][first]), hn::LoadU(floats, &axes[1][first]),
            hn::LoadU(floats, &axes[2][first])};
}

void moveBlock(const Block& block, std::size_t first, const Epoch& epoch, std::minstd_rand& random) {
    const Axes& before = epoch.before;
    for (std::size_t lane = 0; lane < blockSize; lane += hn::Lanes(floats)) {
        // For each unit of its edges' weight, UMAP pulls a point twice in an epoch and pushes it five times.
        const Vector share =
            hn::LoadU(floats, &block.degrees[lane]) * hn::Set(floats, epoch.rate / pullsPerEpoch);
        const Vector pullRate = share * hn::Set(floats, 2);
        const Vector pushRate = share * hn::Set(floats, 5.0F / pushesPerPull);
        Place own = placesFrom(before, first + lane);
        for (std::size_t pull = 0; pull < pullsPerEpoch; ++pull) {
            Place moved = own;
            for (std::size_t push = 0; push < pushesPerPull; ++push) {
                // Loading consecutive points from a random start gives each lane a random point without a
                // gather.
                addStep<false>(own, placesFrom(before, random() % epoch.pointCount), pushRate, moved);
            }
            const auto& drawn = block.neighbours[pull * rounds + epoch.round];
            const auto indices = hn::LoadU(hn::RebindToSigned<Floats>(), &drawn[lane]);
            const Place neighbour{hn::GatherIndex(floats, before[0].data(), indices),
                                  hn::GatherIndex(floats, before[1].data(), indices),
                                  hn::GatherIndex(floats, before[2].data(), indices)};
            addStep<true>(own, neighbour, pullRate, moved);
            own = moved;
        }
        for (std::size_t d = 0; d < 3; ++d) {
            hn::StoreU(own[d], floats, &epoch.after[d][first + lane]);
        }
    }
}

} // namespace
} // namespace murmr::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace murmr {
namespace {

HWY_EXPORT(moveBlock);

/// Lower than UMAP's usual 1, with which neighbours that move at the same time jump past each other.
constexpr double firstRate = 0.12;

/// Takes neighbours at even steps along the summed weights, farthest first, so that an epoch ends on the
/// nearest.
void drawNeighbours(const std::vector<UmapEdge>& edges, Block& block, std::size_t lane) {
    float degree = 0;
    for (const UmapEdge& edge : edges) {
        degree += edge.weight;
    }
    auto edge = edges.rbegin();
    float passed = edge->weight;
    for (std::size_t slot = 0; slot < block.neighbours.size(); ++slot) {
        const float reach = (static_cast<float>(slot) + 0.5F) * degree / block.neighbours.size();
        while (passed < reach && edge + 1 != edges.rend()) {
            passed += (++edge)->weight;
        }
        block.neighbours[slot][lane] = static_cast<std::int32_t>(edge->target);
    }
    // Among identical points, a few are the neighbours of all, and steps in proportion would fling them away.
    block.degrees[lane] = std::min(degree, 16.0F);
}

void wrapAround(Axes& axes, std::size_t count) {
    for (auto& axis : axes) {
        for (std::size_t i = count; i < axis.size(); ++i) {
            axis[i] = axis[i - count];
        }
    }
}

} // namespace

Points optimiseLayout(const UmapGraph& graph, const Points& start, int epochs, std::uint64_t seed,
                      const Job& job) {
    const std::size_t count = graph.size();
    std::vector<Block> blocks((count + blockSize - 1) / blockSize);
    Axes before;
    before.fill(std::vector<float>(count + blockSize));
    Axes after = before;
    for (std::size_t i = 0; i < count; ++i) {
        drawNeighbours(graph[i], blocks[i / blockSize], i % blockSize);
        for (std::size_t d = 0; d < 3; ++d) {
            before[d][i] = start[i][d];
        }
    }

    constexpr std::size_t blocksPerTask = 32;
    std::mt19937_64 seeds(seed);
    std::vector<std::minstd_rand> generators((blocks.size() + blocksPerTask - 1) / blocksPerTask);
    std::ranges::generate(generators, [&] { return std::minstd_rand(seeds()); });
    for (int done = 0; done < epochs; ++done) {
        const double share = static_cast<double>(done) / epochs;
        job.report(share);
        wrapAround(before, count);
        const Epoch epoch{before, after, count, done % rounds, static_cast<float>(firstRate * (1 - share))};
        parallelFor(generators.size(), [&](std::size_t task) {
            std::minstd_rand random = generators[task];
            for (std::size_t b = task * blocksPerTask;
                 b < std::min((task + 1) * blocksPerTask, blocks.size()); ++b) {
                HWY_DYNAMIC_DISPATCH(moveBlock)(blocks[b], b * blockSize, epoch, random);
            }
            generators[task] = random;
        });
        std::swap(before, after);
    }

    Points layout(count, 3);
    for (std::size_t i = 0; i < count; ++i) {
        std::ranges::transform(before, layout[i].begin(), [i](const auto& axis) { return axis[i]; });
    }
    return layout;
}

} // namespace murmr
#endif
