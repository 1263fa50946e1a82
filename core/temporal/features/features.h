#pragma once

#include "core/recording/session.h"

#include <vector>

namespace murmr {

enum class Feature {
    EntropySpeaking,
    DominanceRatio,
    MaterialDiversity,
    JointAttentionCount,
    DistanceMean,
    ProximityBinary,
    ApproachRate,
    // The others are used only when asked for.
    SpeechShare,
    OverlapRate,
    QuieterShare,
    SpeechNow,
    TurnCount,
    TurnSwitches,
    JointAttentionNow,
    JointAttentionDuration,
    JointAttentionRate,
    JointFixationLength,
    InterFixationInterval,
    ObjectEntropy,
    DistanceMinimum,
    DistanceDeviation,
    ProximityShare,
    RelativeSpeed,
    ApproachTrend,
};

enum class FeatureStream { Speech, Gaze, Pose };

std::vector<Feature> allFeatures();
/// The paper's seven.
std::vector<Feature> defaultFeatures();
FeatureStream streamOf(Feature feature);

/// The column name, such as `entropy_speaking`.
QString featureKey(Feature feature);
std::optional<Feature> featureFromKey(const QString& key);
/// The translated name for people to read.
QString featureTitle(Feature feature);

/// The features that the settings ask for. Throws InputError for a name that is not one.
std::vector<Feature> requestedFeatures(const Settings& settings);

/// Whether any pair of the session has the streams that the feature needs.
bool hasFeature(const Session& session, Feature feature);

/// A feature before z-scoring, at each whole second from skip to floor(duration) − 1. Unknown in gaps.
std::vector<double> featureSeries(const Session& session, const Dyad& dyad, Feature feature,
                                  const Settings& settings);

} // namespace murmr
