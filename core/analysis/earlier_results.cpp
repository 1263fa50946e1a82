#include "core/analysis/earlier_results.h"

namespace murmr {
namespace {

/// Lists the settings that do not affect structure, so that a newly added one is compared by default.
bool giveSameStructure(Settings first, const Settings& second) {
    first.clusters = second.clusters;
    first.seed = second.seed;
    first.features = second.features;
    first.method = second.method;
    first.isFast = second.isFast;
    return first == second;
}

std::optional<Run> comparableRun(const Run& planned, const Project& project) {
    const std::vector<RunListing> listings = project.runs();
    const auto current = std::ranges::find_if(listings, &RunListing::isCurrent);
    if (current == listings.end() || !giveSameStructure(current->settings, planned.settings)) {
        return std::nullopt;
    }
    try {
        return project.run(current->id);
    } catch (const InputError&) {
        // A new analysis is the remedy for a damaged run, and must not fail on it.
        return std::nullopt;
    }
}

} // namespace

EarlierResults earlierResultsFor(const Run& planned, const Project& project) {
    std::optional<Run> earlier = comparableRun(planned, project);
    if (!earlier || earlier->programVersion != planned.programVersion ||
        (earlier->settings == planned.settings && earlier->input == planned.input)) {
        return {};
    }
    EarlierResults results;
    for (SessionResult& session : earlier->sessions) {
        if (std::ranges::find(planned.input, session.entry) != planned.input.end()) {
            const RecordingId recording = session.entry.recording;
            results[recording] = std::move(session);
        }
    }
    return results;
}

} // namespace murmr
