#pragma once

#include "core/live/window_result.h"
#include "core/temporal/paper/network_loader.h"
#include "core/temporal/pattern_model.h"

namespace murmr::live {

/// A saved model, ready to be applied.
struct LoadedModel {
    /// Waits for libtorch if the model needs it. Throws InputError for bytes that are no model.
    explicit LoadedModel(const QByteArray& bytes);

    PatternModel saved;
    /// Null for a model of the default method.
    std::unique_ptr<Network> network;
};

/// The latest part of a live session, which ends with a window.
struct LatestStretch {
    const Session& session;
    /// Features and indicators count from `local.skip` on.
    const Settings& local;
    /// The step of the whole session at which they start.
    std::size_t firstStep = 0;
    /// The seconds at its end that no earlier stretch had.
    std::size_t newSeconds = 0;
};

/// Gives each pair its pattern, window after window, from the session so far.
class PatternTracker {
public:
    explicit PatternTracker(const LoadedModel& model) : m_model(model) {}

    /// How far before its new seconds a stretch must start.
    Time lookBack() const;

    /// Sets the window's patterns and phase.
    void addTo(WindowResult& window, const LatestStretch& stretch);

private:
    struct PairHistory {
        /// For each feature.
        std::vector<MeanSd> meanSd;
        Points steps;
    };

    /// Brings the histories up to date, and returns those of the group and of these pairs.
    SessionIndicators extendedBy(const LatestStretch& stretch, std::span<PairHistory* const> pairs);

    const LoadedModel& m_model;
    /// By the names of the two.
    std::map<std::pair<QString, QString>, PairHistory> m_pairs;
    Points m_groupSteps;
    /// The step of the whole session at which the histories start.
    std::size_t m_firstStep = 0;
};

} // namespace murmr::live
