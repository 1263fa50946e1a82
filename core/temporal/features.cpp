#include "core/temporal/features.h"

#include "core/base/text.h"
#include "core/temporal/feature_series.h"

#include <algorithm>
#include <array>

namespace murmr {
namespace {

enum class FeatureStream { Speech, Gaze, Pose };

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
    if (QStringList{"default", "all", "auto"}.contains(settings.features.join(','), Qt::CaseInsensitive)) {
        return allFeatures();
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
