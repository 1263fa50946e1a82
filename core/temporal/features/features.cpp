#include "core/temporal/features/features.h"

#include "core/base/text.h"
#include "core/temporal/features/feature_series.h"

#include <algorithm>
#include <array>

namespace murmr {
namespace {

struct FeatureDefinition {
    const char* key;
    const char* title;
    FeatureStream stream;
    std::vector<double> (*series)(const DyadStreams&);
};

/// In the order of Feature.
constexpr std::array featureDefinitions{
    FeatureDefinition{"entropy_speaking", QT_TRANSLATE_NOOP("murmr::Text", "Speaking entropy"),
                      FeatureStream::Speech, speakingEntropy},
    FeatureDefinition{"dominance_ratio", QT_TRANSLATE_NOOP("murmr::Text", "Speaking imbalance"),
                      FeatureStream::Speech, dominanceRatio},
    FeatureDefinition{"material_diversity", QT_TRANSLATE_NOOP("murmr::Text", "Objects shared"),
                      FeatureStream::Gaze, materialDiversity},
    FeatureDefinition{"joint_att_cnt", QT_TRANSLATE_NOOP("murmr::Text", "Joint fixations"),
                      FeatureStream::Gaze, jointFixationCount},
    FeatureDefinition{"dist_mean", QT_TRANSLATE_NOOP("murmr::Text", "Distance"), FeatureStream::Pose,
                      meanDistance},
    FeatureDefinition{"prox_binary", QT_TRANSLATE_NOOP("murmr::Text", "Being near"), FeatureStream::Pose,
                      nearness},
    FeatureDefinition{"approach_rate", QT_TRANSLATE_NOOP("murmr::Text", "Approach rate"), FeatureStream::Pose,
                      approachRate},
    FeatureDefinition{"speech_share", QT_TRANSLATE_NOOP("murmr::Text", "Time with speech"),
                      FeatureStream::Speech, speechShare},
    FeatureDefinition{"overlap_rate", QT_TRANSLATE_NOOP("murmr::Text", "Overlapping speech"),
                      FeatureStream::Speech, overlapRate},
    FeatureDefinition{"quieter_share", QT_TRANSLATE_NOOP("murmr::Text", "The quieter one's speech"),
                      FeatureStream::Speech, quieterShare},
    FeatureDefinition{"speech_now", QT_TRANSLATE_NOOP("murmr::Text", "Speech this second"),
                      FeatureStream::Speech, speechNow},
    FeatureDefinition{"turn_count", QT_TRANSLATE_NOOP("murmr::Text", "Turns"), FeatureStream::Speech,
                      turnCount},
    FeatureDefinition{"turn_switches", QT_TRANSLATE_NOOP("murmr::Text", "Changes of speaker"),
                      FeatureStream::Speech, turnSwitches},
    FeatureDefinition{"joint_att_now", QT_TRANSLATE_NOOP("murmr::Text", "Shared gaze this second"),
                      FeatureStream::Gaze, jointAttentionNow},
    FeatureDefinition{"joint_att_duration", QT_TRANSLATE_NOOP("murmr::Text", "Time with shared gaze"),
                      FeatureStream::Gaze, jointAttentionDuration},
    FeatureDefinition{"joint_att_rate", QT_TRANSLATE_NOOP("murmr::Text", "Stretches of shared gaze"),
                      FeatureStream::Gaze, jointAttentionRate},
    FeatureDefinition{"joint_att_length", QT_TRANSLATE_NOOP("murmr::Text", "Length of shared gaze"),
                      FeatureStream::Gaze, meanJointFixation},
    FeatureDefinition{"inter_fixation_interval", QT_TRANSLATE_NOOP("murmr::Text", "Pause in shared gaze"),
                      FeatureStream::Gaze, interFixationInterval},
    FeatureDefinition{"object_entropy", QT_TRANSLATE_NOOP("murmr::Text", "Spread over objects"),
                      FeatureStream::Gaze, objectEntropy},
    FeatureDefinition{"dist_min", QT_TRANSLATE_NOOP("murmr::Text", "Least distance"), FeatureStream::Pose,
                      leastDistance},
    FeatureDefinition{"dist_sd", QT_TRANSLATE_NOOP("murmr::Text", "Variation of distance"),
                      FeatureStream::Pose, distanceDeviation},
    FeatureDefinition{"prox_share", QT_TRANSLATE_NOOP("murmr::Text", "Time near"), FeatureStream::Pose,
                      nearShare},
    FeatureDefinition{"relative_speed", QT_TRANSLATE_NOOP("murmr::Text", "Relative speed"),
                      FeatureStream::Pose, relativeSpeed},
    FeatureDefinition{"approach_trend", QT_TRANSLATE_NOOP("murmr::Text", "Approach trend"),
                      FeatureStream::Pose, approachTrend},
};

const FeatureDefinition& definitionOf(Feature feature) {
    return featureDefinitions.at(static_cast<std::size_t>(feature));
}

bool hasStream(const Session& session, const Dyad& dyad, FeatureStream stream) {
    if (stream == FeatureStream::Speech) {
        return !session.members[dyad.pair.a].speechCoverage.isEmpty() &&
               !session.members[dyad.pair.b].speechCoverage.isEmpty();
    }
    return stream == FeatureStream::Gaze ? !dyad.gazeCoverage.isEmpty()
                                         : std::ranges::any_of(dyad.distances, isKnown);
}

} // namespace

std::vector<Feature> allFeatures() {
    std::vector<Feature> features(featureDefinitions.size());
    std::ranges::generate(features, [next = 0]() mutable { return static_cast<Feature>(next++); });
    return features;
}

std::vector<Feature> defaultFeatures() {
    std::vector<Feature> features = allFeatures();
    std::erase_if(features, [](Feature feature) { return feature > Feature::ApproachRate; });
    return features;
}

FeatureStream streamOf(Feature feature) {
    return definitionOf(feature).stream;
}

QString featureKey(Feature feature) {
    return definitionOf(feature).key;
}

std::optional<Feature> featureFromKey(const QString& key) {
    const auto features = allFeatures();
    const auto found = std::ranges::find(features, key.toLower(), featureKey);
    return found == features.end() ? std::nullopt : std::optional(*found);
}

QString featureTitle(Feature feature) {
    return Text::tr(definitionOf(feature).title);
}

std::vector<Feature> requestedFeatures(const Settings& settings) {
    if (const QString choice = settings.features.join(',').toLower();
        QStringList{"default", "all", "auto"}.contains(choice)) {
        return choice == "default" ? defaultFeatures() : allFeatures();
    }
    std::vector<Feature> features;
    for (const QString& key : settings.features) {
        const auto feature = featureFromKey(key);
        if (!feature) {
            QStringList keys;
            std::ranges::transform(allFeatures(), std::back_inserter(keys), featureKey);
            throw InputError(
                {Text::tr("There is no feature “%1”.").arg(key),
                 Text::tr("Give default, auto or all, or a list from %1.").arg(keys.join(", "))});
        }
        if (std::ranges::count(features, *feature) == 0) {
            features.push_back(*feature);
        }
    }
    return features;
}

bool hasFeature(const Session& session, Feature feature) {
    return std::ranges::any_of(session.dyads, [&](const Dyad& dyad) {
        return hasStream(session, dyad, definitionOf(feature).stream);
    });
}

std::vector<double> featureSeries(const Session& session, const Dyad& dyad, Feature feature,
                                  const Settings& settings) {
    return definitionOf(feature).series(
        {session.members[dyad.pair.a], session.members[dyad.pair.b], dyad, settings, session.duration});
}

} // namespace murmr
