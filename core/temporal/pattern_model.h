#pragma once

#include "core/numeric/points.h"
#include "core/temporal/features.h"
#include "core/temporal/novelty.h"
#include "core/temporal/window_context.h"

#include <QByteArray>

namespace murmr {

/// All that is needed to give a new window its pattern.
struct PatternModel {
    std::vector<Feature> features;
    std::chrono::seconds window{};
    /// As Network::weights() gives them.
    std::vector<float> weights;
    /// By cluster number, as are the names.
    Points centroids;
    QStringList names;
    FamiliarWindows familiar;
    ContextScope context = ContextScope::None;

    bool operator==(const PatternModel&) const = default;
};

/// A versioned CBOR map of plain values, which runs no code when it is read.
QByteArray writeModel(const PatternModel& model);

/// Throws InputError, without a file, for anything else than a whole model of this version.
PatternModel readModel(const QByteArray& bytes);

} // namespace murmr
