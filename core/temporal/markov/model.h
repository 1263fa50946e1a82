#pragma once

#include "core/temporal/markov/state_search.h"

// The default method. A group passes through phases, and each of its pairs through patterns, whose odds
// depend on the phase. docs/patterns.md states the model.

namespace murmr::markov {

struct Model {
    Chain phases;
    Chain patterns;

    bool operator==(const Model&) const = default;
};

struct Fit {
    /// With at least two patterns, unless all steps are alike.
    Model model;
    /// Of the patterns. It does not depend on the number that was asked for.
    StateSearch search;
};

/// Nothing if no step is observed. The result does not depend on the order of the sessions or of their pairs.
std::optional<Fit> fit(std::span<const SessionIndicators* const> sessions, std::optional<int> patterns,
                       const Options& options, const Job& job);

/// The adjusted Rand index between the patterns of two models, each fitted on every other session alone.
/// Unknown for a single session.
double splitHalfAgreement(std::span<const SessionIndicators* const> sessions, int patterns, Options options,
                          const Job& job);

/// Where a pair or a group was, step by step.
struct Decoding {
    Labels states;
    /// Of that state.
    std::vector<float> probabilities;
};

struct SessionDecoding {
    Decoding group;
    std::vector<Decoding> pairs;
};

SessionDecoding decode(const Model& model, const SessionIndicators& session);

} // namespace murmr::markov
