#pragma once

#include "core/project/run.h"

namespace murmr {

struct SavedModel {
    /// As applyModel() takes it.
    QByteArray bytes;
    /// Those that it was trained under.
    Settings settings;

    /// Returns `chosen` with the model's windows, thresholds and features, so that its patterns mean what
    /// they did in training.
    Settings appliedTo(const Settings& chosen) const;
};

/// With the names that the user gave. Throws InputError where the run has no patterns.
void saveModel(const Run& run, const QString& path);
/// Throws InputError for a file that is no model.
SavedModel loadModel(const QString& path);

} // namespace murmr
