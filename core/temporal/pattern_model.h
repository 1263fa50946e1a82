#pragma once

#include "core/temporal/markov/model.h"
#include "core/temporal/paper/window_context.h"
#include "core/temporal/results/novelty.h"

#include <QByteArray>

#include <variant>

namespace murmr {

/// What the paper's method learns.
struct NetworkModel {
    /// As Network::weights() gives them.
    std::vector<float> weights;
    /// By cluster number.
    Points centroids;
    paper::ContextScope context = paper::ContextScope::None;

    bool operator==(const NetworkModel&) const = default;
};

/// All that is needed to give new behaviour its patterns.
struct PatternModel {
    std::vector<Feature> features;
    std::chrono::seconds window{};
    std::variant<markov::Model, NetworkModel> learnt;
    /// By cluster number. A network has no phases.
    QStringList names;
    QStringList phaseNames;
    FamiliarWindows familiar;
    /// Of the study that it was trained on.
    bool isWeak = false;

    /// What noveltyOf() takes, from a window's z-scores and its mean indicators.
    std::vector<float> summaryOf(WindowValues values, std::span<const float> behaviour) const;

    bool operator==(const PatternModel&) const = default;
};

/// A versioned CBOR map of plain values, which runs no code when it is read.
QByteArray writeModel(const PatternModel& model);

/// Throws InputError, without a file, for anything else than a whole model of this version or an earlier one.
PatternModel readModel(const QByteArray& bytes);

} // namespace murmr
