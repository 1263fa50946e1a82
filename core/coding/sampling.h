#pragma once

#include "core/coding/coding_data.h"

namespace murmr::coding {

struct SampleRequest {
    int size = 100;
    std::uint64_t seed = 0;
    /// Where unset, those of the sample before.
    std::optional<QStringList> coders;
    std::optional<int> percentTwice;
};

/// Draws a sample from the run and makes it the current one, with its patterns in the codebook.
/// Throws InputError where `run` is null or has no patterns. The returned problems report any shortfall.
Problems drawSample(Project& project, const Run* run, const SampleRequest& request, const Job& job = Job());

/// A sentence on how wide the intervals of a sample will be at most.
QString precisionOfSample(int size, int patterns);

/// A sample without windows, whose patterns are the run's. Gives them their codes.
Sample emptySampleOf(Store& store, const Run& run);

/// A window of a run that has a pattern.
struct Prediction {
    const PatternWindow* window = nullptr;
    Place place;
    Interval span;
};

std::vector<Prediction> predictionsOf(const Run& run);

/// Shares the sample out evenly, and each pattern too. Labelled windows stay with their coders.
/// Throws InputError for a name that a coder cannot have.
Sample sharedOut(const CodingData& codingData, Sample sample, const QStringList& coders, int percentTwice);

/// The coder's windows of the current sample in an order of their own, which says nothing of the patterns.
/// One who has no share gets them all.
std::vector<WindowId> windowsFor(const CodingData& codingData, const QString& coder);

} // namespace murmr::coding
