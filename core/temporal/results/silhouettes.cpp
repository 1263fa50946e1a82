#include "core/temporal/results/silhouettes.h"

#include "core/numeric/cluster_scores.h"
#include "core/numeric/kmeans.h"
#include "core/temporal/features/summaries.h"

#include <random>

namespace murmr {
namespace {

/// The silhouette takes quadratic time.
constexpr std::size_t mostScoredWindows = 4096;
constexpr std::size_t mostScoredCodes = 100'000;

/// Means over steps that are drawn from all of the study's windows, for each set of indicators on its own:
/// the same amounts of each behaviour, without any course in time.
Points shuffledWindows(const StudyWindows& study, std::size_t count) {
    std::mt19937_64 random(study.settings.seed);
    const StepRange first = study.stepsOf(0);
    Points drawn(first.end - first.first, indicatorCount);
    Points windows(count, indicatorCount);
    for (std::size_t window = 0; window < count; ++window) {
        for (std::size_t step = 0; step < drawn.size(); ++step) {
            for (const IndicatorSet& set : indicatorSets) {
                const WindowPlace& place = study.places[random() % study.size()];
                const Points& steps = study.indicators[place.session].pairs[place.pair];
                const auto row = steps[study.stepsOf(place.window).first + step];
                std::ranges::copy(row.subspan(set.first, set.size), drawn[step].begin() + set.first);
            }
        }
        std::ranges::copy(meansOver(drawn, {0, drawn.size()}), windows[window].begin());
    }
    return windows;
}

} // namespace

void addSilhouettes(PatternQuality& quality, const StudyWindows& study, const Points& codes,
                    const Labels& labels, const Job& job) {
    if (study.size() == 0) {
        return;
    }
    const Indices scored = sampleIndices(study.size(), mostScoredWindows, study.settings.seed);
    quality.silhouette = silhouette(comparablePoints(study.behaviour.subset(scored)),
                                    subsetOf(labels, scored), job.part(0, 0.1));
    const Points shuffled = comparablePoints(shuffledWindows(study, scored.size()));
    constexpr int restarts = 2;
    const KMeansOptions options{std::ranges::max(labels) + 1, restarts, study.settings.seed};
    quality.nullSilhouette =
        silhouette(shuffled, kMeans(shuffled, options, job.silent()).best.labels, job.part(0.1, 0.2));
    if (codes.dimensions() == latentSize) {
        const Indices all = sampleIndices(study.size(), mostScoredCodes, study.settings.seed);
        quality.latentSilhouette = silhouette(codes.subset(all), subsetOf(labels, all), job.part(0.2, 1));
    } else {
        // The codes are the indicators.
        quality.latentSilhouette = quality.silhouette;
    }
}

} // namespace murmr
