#pragma once

#include "core/live/window_result.h"
#include "core/numeric/unknown_values.h"
#include "core/temporal/network_loader.h"
#include "core/temporal/pattern_model.h"

namespace murmr::live {

/// A saved model, ready to be applied.
struct LoadedModel {
    /// Waits for libtorch. Throws InputError for bytes that are no model.
    explicit LoadedModel(const QByteArray& bytes);

    PatternModel saved;
    std::unique_ptr<Network> network;
};

/// Gives each pair its pattern, window after window, with z-scores over the session so far.
/// It is the nearest one: the later windows that settle a doubtful case offline are still to come.
class PatternTracker {
public:
    explicit PatternTracker(const LoadedModel& model) : m_model(model) {}

    /// The window is the end of `stretch`. Features count from `local.skip` on, and their last `newSeconds`
    /// are those that no earlier call has seen.
    std::vector<PairPattern> next(const Session& stretch, const Settings& local, std::size_t newSeconds);

private:
    const LoadedModel& m_model;
    /// By the names of a pair, for each feature.
    std::map<std::pair<QString, QString>, std::vector<Moments>> m_moments;
};

} // namespace murmr::live
