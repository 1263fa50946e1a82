#include "core/live/pattern_tracker.h"

#include "core/base/parallel.h"
#include "core/numeric/kmeans.h"
#include "core/temporal/training.h"

namespace murmr::live {
namespace {

/// Those of the two sets of values together.
Moments pooled(const Moments& first, const Moments& second) {
    if (first.count == 0 || second.count == 0) {
        return first.count == 0 ? second : first;
    }
    const std::size_t count = first.count + second.count;
    const double share = static_cast<double>(second.count) / static_cast<double>(count);
    const double gap = second.mean - first.mean;
    return {count, first.mean + share * gap,
            std::sqrt((1 - share) * first.deviation * first.deviation +
                      share * second.deviation * second.deviation + share * (1 - share) * gap * gap)};
}

} // namespace

LoadedModel::LoadedModel(const QByteArray& bytes)
    : saved(readModel(bytes)),
      network(
          createNetwork({static_cast<int>(saved.features.size()), static_cast<int>(saved.window.count())})) {
    network->setWeights(saved.weights);
}

std::vector<PairPattern> PatternTracker::next(const Session& stretch, const Settings& local,
                                              std::size_t newSeconds) {
    const PatternModel& model = m_model.saved;
    const std::size_t features = model.features.size();
    const auto seconds = static_cast<std::size_t>(model.window.count());
    std::vector<std::vector<Moments>*> moments;
    for (const Dyad& dyad : stretch.dyads) {
        const std::pair names(stretch.members[dyad.pair.a].name, stretch.members[dyad.pair.b].name);
        moments.push_back(&m_moments.try_emplace(names, features).first->second);
    }

    std::vector<PairPattern> patterns(stretch.dyads.size());
    std::vector values(patterns.size(), std::vector<float>(seconds * features));
    parallelFor(patterns.size(), [&](std::size_t pair) {
        for (std::size_t feature = 0; feature < features; ++feature) {
            const auto series = featureSeries(stretch, stretch.dyads[pair], model.features[feature], local);
            Moments& soFar = (*moments[pair])[feature];
            soFar = pooled(soFar, momentsOf(std::span(series).last(std::min(newSeconds, series.size()))));
            const ZScore zScore(soFar);
            for (std::size_t second = 0; const double value : std::span(series).last(seconds)) {
                values[pair][second++ * features + feature] = zScore(value);
            }
        }
        patterns[pair].isUnfamiliar = isUsable(values[pair]) && noveltyOf(values[pair], model.familiar) > 1;
    });

    std::vector<WindowValues> usable;
    std::ranges::copy_if(values, std::back_inserter(usable), isUsable);
    if (usable.empty()) {
        return patterns;
    }
    const Labels labels = assignToNearest(codesOf(*m_model.network, usable, Job()), model.centroids).labels;
    for (std::size_t pair = 0, next = 0; pair < patterns.size(); ++pair) {
        if (isUsable(values[pair])) {
            patterns[pair].cluster = labels[next];
            patterns[pair].name = model.names[labels[next++]];
        }
    }
    return patterns;
}

} // namespace murmr::live
