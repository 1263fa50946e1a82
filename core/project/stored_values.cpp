#include "core/project/stored_values.h"

#include "core/project/query.h"

namespace murmr {
namespace {

/// Unknown numbers pass.
bool isWithin(double value, double least, double most) {
    return !isKnown(value) || (value >= least && value <= most);
}

bool isModest(double value) {
    return isWithin(value, -1e12, 1e12);
}

bool isShare(double value) {
    return isWithin(value, 0, 1.001);
}

bool areModest(const auto& values) {
    return std::ranges::all_of(values, isModest);
}

bool areKnownAndModest(const auto& values) {
    return std::ranges::all_of(values, isKnown) && areModest(values);
}

void checkSpans(const IntervalSet& spans) {
    expectIntact(spans.isEmpty() ||
                 (isStorable(spans.begin()->start) && isStorable(spans.intervals().back().end)));
}

void checkTimes(const std::vector<Time>& times) {
    expectIntact(std::ranges::is_sorted(times) &&
                 (times.empty() || (isStorable(times.front()) && isStorable(times.back()))));
}

template <typename Item>
void checkSamples(const std::vector<Item>& samples) {
    expectIntact(std::ranges::all_of(samples, [](const Item& sample) { return areModest(sample); }));
}

void checkParticipant(const Participant& person) {
    if (person.speech) {
        checkSpans(person.speech->segments);
        checkSpans(person.speech->heard.value_or(IntervalSet()));
    }
    if (person.gaze) {
        checkSpans(person.gaze->tracked);
        for (const ObjectGaze& object : person.gaze->objects) {
            checkSpans(object.spans);
        }
    }
    if (person.rays) {
        checkTimes(person.rays->times);
        checkSamples(person.rays->origins);
        checkSamples(person.rays->directions);
    }
    if (person.pose) {
        checkTimes(person.pose->times);
        checkSamples(person.pose->positions);
        checkSamples(person.pose->rotations);
    }
    for (const MediaFile& file : person.media) {
        expectIntact(file.duration >= 0s && std::abs(file.clock.driftPpm) <= largestDriftPpm &&
                     file.clockMethod >= ClockMethod::None && file.clockMethod <= ClockMethod::Manual);
    }
}

void checkStructure(const Structure& structure, const Settings& settings) {
    const Interval whole = structure.spans.at(wholeSession);
    expectIntact(whole.start == settings.skip && whole.end <= longestSession &&
                 std::ranges::equal(structure.windows(), settings.windowsIn(whole.end)));
    expectIntact(structure.fusion.empty() != structure.graphs.contains(Channel::Fused));
    for (const FusionTerm& term : structure.fusion) {
        expectIntact(std::ranges::count(measuredChannels, term.channel) == 1 &&
                     areModest(std::array{term.loading, term.weight, term.largestShare}));
    }
    for (const auto& [channel, series] : structure.graphs) {
        expectIntact(std::ranges::all_of(series.edges, [](const Edge& edge) {
            return isKnown(edge.weight)
                       ? isWithin(edge.weight, 0, 1e9) && edge.coverage > 0 && isShare(edge.coverage)
                       : edge.coverage == 0;
        }));
        for (const GraphMetrics& metrics : structure.metrics.at(channel)) {
            expectIntact(areModest(metrics.values) && areModest(metrics.centrality));
        }
    }
}

bool isBehaviour(const std::vector<float>& means) {
    return (means.empty() || means.size() == indicatorCount) &&
           std::ranges::all_of(means, [](float mean) { return isWithin(mean, -1e6, 1e6); });
}

void checkPatterns(const Patterns& patterns) {
    expectIntact(patterns.clusters.size() <= mostPatterns &&
                 patterns.features.size() <= allFeatures().size());
    for (const Pattern& pattern : patterns.clusters) {
        expectIntact(pattern.windowCount >= 0 && pattern.windowCount <= std::ssize(patterns.windows) &&
                     areModest(pattern.profile) && areModest(pattern.means) &&
                     isBehaviour(pattern.behaviour) &&
                     (pattern.means.empty() || pattern.means.size() == patterns.features.size()));
    }
    expectIntact(patterns.phases.size() <= mostPatterns &&
                 std::ranges::all_of(patterns.phases, isBehaviour, &Pattern::behaviour));
    for (const PatternWindow& window : patterns.windows) {
        expectIntact(window.cluster == noCluster ||
                     (areKnownAndModest(window.umap) && areKnownAndModest(window.latent)));
    }
    for (const ClusterCountEvidence& one : patterns.evidence) {
        expectIntact(
            areModest(std::array{one.k, one.inertia, one.silhouette, one.stability, one.separation}));
    }
}

} // namespace

void checkStored(const Recording& recording) {
    std::ranges::for_each(recording.participants, checkParticipant);
    for (const SceneObject& object : recording.objects) {
        expectIntact(std::ranges::all_of(object.placements, isStorable, &Placement::time));
    }
}

void checkStored(const Run& run) {
    for (const SessionResult& session : run.sessions) {
        checkStructure(session.structure, run.settings);
    }
    if (run.patterns) {
        checkPatterns(*run.patterns);
    }
}

} // namespace murmr
