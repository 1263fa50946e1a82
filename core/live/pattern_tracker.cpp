#include "core/live/pattern_tracker.h"

#include "core/base/parallel.h"
#include "core/temporal/decoded_study.h"
#include "core/temporal/features/feature_series.h"
#include "core/temporal/paper/training.h"
#include "core/temporal/results/pattern_names.h"

namespace murmr::live {
namespace {

/// What lies further back hardly bears on the latest window, and would make each one cost more than the last.
constexpr std::size_t keptSteps = 10min / stepLength;

/// Updates the session's running mean and SD, and returns the z-scores of the stretch's last window under
/// them.
std::vector<float> windowValuesOf(const LatestStretch& stretch, const Dyad& dyad, const PatternModel& model,
                                  std::vector<MeanSd>& meanSd) {
    const std::size_t features = model.features.size();
    const auto seconds = static_cast<std::size_t>(model.window.count());
    std::vector<float> values(seconds * features);
    meanSd.resize(features);
    for (std::size_t feature = 0; feature < features; ++feature) {
        const auto series = featureSeries(stretch.session, dyad, model.features[feature], stretch.local);
        meanSd[feature] = pooled(
            meanSd[feature], meanSdOf(std::span(series).last(std::min(stretch.newSeconds, series.size()))));
        const ZScore zScore(meanSd[feature]);
        for (std::size_t second = 0; const double value : std::span(series).last(seconds)) {
            values[second++ * features + feature] = zScore(value);
        }
    }
    return values;
}

PairPattern patternAt(std::int32_t cluster, const QStringList& names, const IndicatorMeans& behaviour) {
    if (cluster == noCluster) {
        return {};
    }
    return {cluster, nameForKnown(names[cluster], cluster, behaviour)};
}

} // namespace

LoadedModel::LoadedModel(const QByteArray& bytes) : saved(readModel(bytes)) {
    if (const auto* learnt = std::get_if<NetworkModel>(&saved.learnt)) {
        network =
            createNetwork({static_cast<int>(saved.features.size()), static_cast<int>(saved.window.count())});
        network->setWeights(learnt->weights);
    }
}

Time PatternTracker::lookBack() const {
    // The previous stretch's last steps lacked later context. Recomputing them needs their earlier context
    // too.
    return m_model.network ? atSecond(contextSeconds) : 2 * indicatorReach;
}

SessionIndicators PatternTracker::extendedBy(const LatestStretch& stretch,
                                             std::span<PairHistory* const> pairs) {
    const SessionIndicators latest = indicatorsOf(stretch.session, m_model.saved.features, stretch.local);
    const std::size_t end = stretch.firstStep + latest.group.size();
    const std::size_t first = std::min(stretch.firstStep, end - std::min(end, keptSteps));
    // The stretch's first steps lack earlier context, so their values come from the history where it has
    // them.
    const std::size_t firstWhole =
        stretch.firstStep > 0 ? stretch.firstStep + indicatorReach / stepLength : 0;
    const auto extended = [&](const Points& history, const Points& steps) {
        Points all(end - first, indicatorCount);
        std::ranges::fill(all.values(), static_cast<float>(unknown));
        for (std::size_t step = first; step < end; ++step) {
            if (step < firstWhole && step >= m_firstStep && step - m_firstStep < history.size()) {
                std::ranges::copy(history[step - m_firstStep], all[step - first].begin());
            } else if (step >= stretch.firstStep) {
                std::ranges::copy(steps[step - stretch.firstStep], all[step - first].begin());
            }
        }
        return all;
    };
    SessionIndicators indicators{m_groupSteps = extended(m_groupSteps, latest.group)};
    for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
        indicators.pairs.push_back(pairs[pair]->steps = extended(pairs[pair]->steps, latest.pairs[pair]));
    }
    m_firstStep = first;
    return indicators;
}

void PatternTracker::addTo(WindowResult& window, const LatestStretch& stretch) {
    const PatternModel& model = m_model.saved;
    const Session& session = stretch.session;
    std::vector<PairHistory*> pairs;
    pairs.reserve(session.dyads.size());
    for (const Dyad& dyad : session.dyads) {
        pairs.push_back(&m_pairs[{session.members[dyad.pair.a].name, session.members[dyad.pair.b].name}]);
    }
    std::vector<std::vector<float>> values(pairs.size());
    parallelFor(pairs.size(), [&](std::size_t pair) {
        values[pair] = windowValuesOf(stretch, session.dyads[pair], model, pairs[pair]->meanSd);
    });
    const SessionIndicators indicators = extendedBy(stretch, pairs);
    const std::size_t steps = indicators.group.size();
    const StepRange inStretch = stepsIn({session.duration - model.window, session.duration}, stretch.local);
    const StepRange range{steps - (inStretch.end - inStretch.first), steps};

    Labels clusters;
    if (const auto* chains = std::get_if<markov::Model>(&model.learnt)) {
        const markov::SessionDecoding decoding = markov::decode(*chains, indicators);
        for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
            clusters.push_back(commonestState(decoding.pairs[pair].states, indicators.pairs[pair], range));
        }
        if (model.phaseNames.size() > 1) {
            window.phase = patternAt(commonestState(decoding.group.states, indicators.group, range),
                                     model.phaseNames, meansOver(indicators.group, range));
        }
    } else {
        const Points codes =
            paper::codesOf(*m_model.network, std::vector<WindowValues>(values.begin(), values.end()), Job());
        clusters = assignToNearest(codes, std::get<NetworkModel>(model.learnt).centroids).labels;
    }
    window.patterns.resize(pairs.size());
    parallelFor(pairs.size(), [&](std::size_t pair) {
        if (isUsable(values[pair])) {
            const IndicatorMeans behaviour = meansOver(indicators.pairs[pair], range);
            window.patterns[pair] = patternAt(clusters[pair], model.names, behaviour);
            window.patterns[pair].isUnfamiliar =
                noveltyOf(model.summaryOf(values[pair], behaviour), model.familiar) > 1;
        }
    });
}

} // namespace murmr::live
