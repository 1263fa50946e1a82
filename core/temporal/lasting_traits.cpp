#include "core/temporal/lasting_traits.h"

#include "core/temporal/summaries.h"

#include <numeric>

namespace murmr {
namespace {

constexpr std::size_t fewestLinks = 60;
constexpr std::size_t mostLastingAxes = 10;
constexpr double steadyShare = 0.65;
/// Groups change as one where other pairs foretell a pair at least this well, compared with the pair itself.
constexpr double leastSynchrony = 0.75;
/// The first fit still has the straddling windows among its links, so it is held back more.
constexpr double firstRidge = 0.3;
constexpr double secondRidge = 0.1;

Points weightedByPersistence(const SlowComponents& slow) {
    Points points = slow.points.columns(allIndices(std::min(mostLastingAxes, slow.persistence.size())));
    for (std::size_t d = 0; d < points.dimensions(); ++d) {
        const double persistence = std::clamp(slow.persistence[d], 0.01, 0.97);
        const auto weight = static_cast<float>(persistence / std::pow(1 - persistence, 0.25));
        for (std::size_t i = 0; i < points.size(); ++i) {
            points[i][d] *= weight;
        }
    }
    return points;
}

/// For each window, the squared change from the window before to the one after, averaged over the moment's
/// pairs where groups change as one.
std::vector<double> changeAround(const WindowSample& sample, const Points& points, bool isGroupWide) {
    Indices before = allIndices(sample.size());
    Indices after = before;
    for (const auto& [earlier, later] : sample.ownLinks(sample.independentSteps() / 2)) {
        before[later] = earlier;
        after[earlier] = later;
    }
    Points changes = points.subset(after);
    std::ranges::transform(changes.values(), points.subset(before).values(), changes.values().begin(),
                           std::minus());
    Labels sharedBy(sample.size());
    for (std::size_t i = 0; i < sample.size(); ++i) {
        sharedBy[i] = static_cast<std::int32_t>(isGroupWide ? sample.places()[i].moment : i);
    }
    const Points means = meansOf(changes, sharedBy);
    std::vector<double> sizes(sample.size());
    std::ranges::transform(sharedBy, sizes.begin(), [&](std::int32_t shared) {
        return std::inner_product(means[shared].begin(), means[shared].end(), means[shared].begin(), 0.0);
    });
    return sizes;
}

} // namespace

LastingTraits lastingTraits(const WindowSample& sample, const Job& job) {
    const Indices all = allIndices(sample.size());
    const auto ownLinks = sample.ownLinks(sample.independentSteps());
    if (ownLinks.size() < fewestLinks) {
        const Points plain = plainSummaries(sample.windows(), sample.features());
        return {plain, plain, all};
    }
    LastingTraits traits{richSummaries(sample, ownLinks, job.part(0, 0.7))};

    // Links between different pairs leave out what lasts but is only one pair's lot, such as where its two
    // people happen to stand. They serve where the whole group moves from phase to phase.
    const auto groupLinks = sample.groupLinks(sample.independentSteps());
    const SlowComponents own = slowComponents(traits.summaries, all, ownLinks, firstRidge);
    const SlowComponents group = slowComponents(traits.summaries, all, groupLinks, firstRidge);
    const bool isGroupWide =
        groupLinks.size() > ownLinks.size() && group.persistence[0] >= leastSynchrony * own.persistence[0];
    traits.isAcrossPairs = isGroupWide;
    job.report(0.9);

    const auto change = changeAround(sample, weightedByPersistence(isGroupWide ? group : own), isGroupWide);
    auto ranked = change;
    const auto limit =
        ranked.begin() + static_cast<std::ptrdiff_t>(steadyShare * static_cast<double>(ranked.size()));
    std::ranges::nth_element(ranked, limit);
    const auto isSteady = [&](std::size_t window) { return change[window] <= *limit; };
    std::ranges::copy_if(all, std::back_inserter(traits.steady), isSteady);
    std::ranges::copy_if(
        isGroupWide ? groupLinks : ownLinks, std::back_inserter(traits.links),
        [&](const LaggedPair& link) { return isSteady(link.first) && isSteady(link.second); });
    traits.points =
        weightedByPersistence(slowComponents(traits.summaries, traits.steady, traits.links, secondRidge));
    traits.context = sample.ownLinks(1);
    if (isGroupWide) {
        std::ranges::copy(sample.groupLinks(1), std::back_inserter(traits.context));
    }
    return traits;
}

} // namespace murmr
