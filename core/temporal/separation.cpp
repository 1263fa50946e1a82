#include "core/temporal/separation.h"

#include "core/base/parallel.h"
#include "core/numeric/cluster_scores.h"
#include "core/numeric/kmeans.h"
#include "core/temporal/summaries.h"
#include "core/temporal/surrogate.h"

namespace murmr {
namespace {

constexpr std::size_t mostComparedWindows = 4096;
/// Clusters that pass for each other less than this are real, whether or not plain summaries show them.
constexpr double clearConfusion = 0.1;
/// The same where it is other pairs that bear them out, which one pair's slow drift cannot feign.
constexpr double clearGroupConfusion = 0.3;
/// Clusters that pass for each other more than this do not last, however well they separate.
constexpr double fleetingConfusion = 0.7;

/// By how much a silhouette must beat the surrogate's. Few windows give a noisy one.
double silhouetteMargin(std::size_t windows) {
    return 0.02 + 0.6 / std::sqrt(static_cast<double>(windows));
}

} // namespace

PatternQuality separationOf(std::span<const Session> sessions, std::span<const Feature> features,
                            const WindowSample& sample, const FirstClusters& first, const Settings& settings,
                            const Job& job) {
    const Indices compared = sampleIndices(sample.size(), mostComparedWindows, settings.seed);
    const auto places = subsetOf(sample.places(), compared);
    std::map<std::pair<std::size_t, std::size_t>, Indices> byPair;
    for (std::size_t i = 0; i < places.size(); ++i) {
        byPair[{places[i].session, places[i].pair}].push_back(i);
    }
    const std::vector<std::pair<std::pair<std::size_t, std::size_t>, Indices>> pairs(byPair.begin(),
                                                                                     byPair.end());
    std::vector<DyadSeries> surrogates(pairs.size());
    std::vector<WindowValues> surrogateWindows(places.size());
    parallelFor(pairs.size(), job.part(0, 0.5), [&](std::size_t index) {
        const auto& [key, windows] = pairs[index];
        const Session& session = sessions[key.first];
        const Session surrogate =
            surrogateOf(session, session.dyads[key.second], settings.seed * pairs.size() + index);
        surrogates[index] = DyadSeries(surrogate, surrogate.dyads[0], features, settings);
        for (const std::size_t i : windows) {
            surrogateWindows[i] = surrogates[index].window(places[i].firstSecond, sample.seconds());
        }
    });

    const auto silhouetteOf = [&](std::span<const WindowValues> windows, const Job& part) {
        const Points summaries = plainSummaries(windows, features.size());
        const KMeansOptions options{std::ranges::max(first.labels) + 1, 10, settings.seed};
        return silhouette(summaries, kMeans(summaries, options, part).best.labels);
    };
    PatternQuality quality{.silhouette =
                               silhouetteOf(subsetOf(sample.windows(), compared), job.part(0.5, 0.75)),
                           .nullSilhouette = silhouetteOf(surrogateWindows, job.part(0.75, 1)),
                           .stability = first.stability};
    const bool beatsSurrogate =
        quality.silhouette > quality.nullSilhouette + silhouetteMargin(compared.size());
    const bool isClear =
        first.leastConfusion < (first.scope == ContextScope::Group ? clearGroupConfusion : clearConfusion);
    quality.isWeak = !isClear && (!beatsSurrogate || first.leastConfusion > fleetingConfusion);
    return quality;
}

} // namespace murmr
