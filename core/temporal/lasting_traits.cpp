#include "core/temporal/lasting_traits.h"

#include "core/base/quantile.h"
#include "core/temporal/summaries.h"

#include <numeric>
#include <set>

namespace murmr {
namespace {

constexpr std::size_t fewestLinks = 60;
constexpr std::size_t mostLastingAxes = 10;
constexpr double steadyShare = 0.65;
/// Groups change as one where other pairs foretell a pair at least this well, compared with the pair itself.
constexpr double leastSynchrony = 0.75;
/// They also do where a pair's own lot lasts far better, if something that lasts this well is shared in full.
constexpr double leastSharedPersistence = 0.3;
constexpr double fullSynchrony = 0.9;
/// The first fit still has the straddling windows among its links, so it is held back more.
constexpr double firstRidge = 0.3;
constexpr double secondRidge = 0.1;
/// The group's mean has less noise than a pair's window, but in a small study each phase would then stand out
/// as a pattern of its own. So its weight rises from nothing to the most over this range of moments.
constexpr double fewestPooledMoments = 200;
constexpr double amplePooledMoments = 700;
constexpr double mostGroupWeight = 0.7;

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

bool groupsChangeAsOne(const SlowComponents& own, const SlowComponents& group,
                       std::span<const LaggedPair> ownLinks) {
    double products = 0;
    for (const auto& [earlier, later] : ownLinks) {
        products += group.points[earlier][0] * group.points[later][0];
    }
    const double shared = group.persistence[0];
    const double withinPairs = products / static_cast<double>(ownLinks.size());
    return shared >= leastSynchrony * own.persistence[0] ||
           shared >= std::max(leastSharedPersistence, fullSynchrony * withinPairs);
}

double groupWeightFor(const WindowSample& sample) {
    std::set<std::pair<std::size_t, std::size_t>> moments;
    for (const WindowSample::Place& place : sample.places()) {
        moments.emplace(place.session, place.firstSecond);
    }
    // Shorter windows meet the same phases more often.
    const double count = static_cast<double>(moments.size() * sample.seconds()) / 32;
    return mostGroupWeight *
           std::clamp((count - fewestPooledMoments) / (amplePooledMoments - fewestPooledMoments), 0.0, 1.0);
}

void drawTowardsGroup(Points& summaries, const Labels& moments, float weight) {
    const Points means = meansOf(summaries, moments);
    for (std::size_t i = 0; i < summaries.size(); ++i) {
        std::ranges::transform(summaries[i], means[moments[i]], summaries[i].begin(),
                               [=](float own, float mean) { return std::lerp(own, mean, weight); });
    }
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
        sharedBy[i] = isGroupWide ? sample.context().moments[i] : static_cast<std::int32_t>(i);
    }
    const Points means = meansOf(changes, sharedBy);
    std::vector<double> sizes(sample.size());
    std::ranges::transform(sharedBy, sizes.begin(), [&](std::int32_t shared) {
        return std::inner_product(means[shared].begin(), means[shared].end(), means[shared].begin(), 0.0);
    });
    return sizes;
}

/// Fills in what follows from the summaries, starting from a first fit to all of the links.
void refit(LastingTraits& traits, const WindowSample& sample, std::span<const LaggedPair> links,
           const SlowComponents& firstFit) {
    const auto change = changeAround(sample, weightedByPersistence(firstFit), traits.isAcrossPairs);
    const double limit = valueAtShare(change, steadyShare);
    const auto isSteady = [&](std::size_t window) { return change[window] <= limit; };
    std::ranges::copy_if(allIndices(sample.size()), std::back_inserter(traits.steady), isSteady);
    std::ranges::copy_if(links, std::back_inserter(traits.links), [&](const LaggedPair& link) {
        return isSteady(link.first) && isSteady(link.second);
    });
    traits.points = weightedByPersistence(slowComponents(traits.summaries, traits.steady, traits.links,
                                                         secondRidge * (1 - traits.groupWeight)));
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
    traits.isAcrossPairs = groupLinks.size() > ownLinks.size() && groupsChangeAsOne(own, group, ownLinks);
    job.report(0.9);
    if (!traits.isAcrossPairs) {
        refit(traits, sample, ownLinks, own);
        return traits;
    }
    traits.groupWeight = groupWeightFor(sample);
    drawTowardsGroup(traits.summaries, sample.context().moments, static_cast<float>(traits.groupWeight));
    refit(traits, sample, groupLinks,
          slowComponents(traits.summaries, all, groupLinks, firstRidge * (1 - traits.groupWeight)));
    return traits;
}

} // namespace murmr
