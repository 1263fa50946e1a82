#include "core/audio/sound_groups.h"

#include "core/audio/sound_match.h"
#include "core/base/parallel.h"

#include <numeric>

namespace murmr::audio {
namespace {

/// Sound takes this long to cross the room between two headsets.
constexpr Time inStepTolerance = 13ms;

/// Takes the first of the waiting files, and every file that a chain of matches leads to.
SoundGroup takeGroup(std::vector<int>& waiting, std::span<const Onsets> files,
                     std::span<const Clock> expected, const Job& job) {
    SoundGroup group{{waiting.front()}};
    waiting.erase(waiting.begin());
    for (std::size_t tried = 0; tried < group.size(); ++tried) {
        const GroupedFile placed = group[tried];
        std::vector<std::optional<SoundMatch>> matches(waiting.size());
        parallelFor(waiting.size(), job.silent(), [&](std::size_t index) {
            const int file = waiting[index];
            matches[index] = findMatch(files[placed.file], files[file],
                                       expected[file].then(inverted(expected[placed.file])), job);
        });
        std::vector<int> unmatched;
        for (std::size_t index = 0; index < waiting.size(); ++index) {
            if (matches[index]) {
                group.push_back({waiting[index], matches[index]->clock.then(placed.clock)});
            } else {
                unmatched.push_back(waiting[index]);
            }
        }
        waiting = std::move(unmatched);
    }
    return group;
}

/// Fits all clocks to all pairs at once, which evens out the time that sound takes to travel.
void refineGroup(SoundGroup& group, std::span<const Onsets> files, const Job& job) {
    const int count = static_cast<int>(group.size());
    std::vector<TiedFiles> pairs;
    for (int second = 1; second < count; ++second) {
        for (int first = 0; first < second; ++first) {
            pairs.push_back({first, second});
        }
    }
    std::vector<SoundMatch> matches(pairs.size());
    parallelFor(pairs.size(), job.silent(), [&](std::size_t index) {
        const GroupedFile& first = group[pairs[index].first];
        const GroupedFile& second = group[pairs[index].second];
        matches[index] =
            matchNear(files[first.file], files[second.file], second.clock.then(inverted(first.clock)));
    });

    std::vector<bool> matchesThroughout(count);
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        if (matches[index].confirmsExpectation()) {
            pairs[index].ties = std::move(matches[index].ties);
        }
        if (matches[index].isThroughout()) {
            matchesThroughout[pairs[index].first] = matchesThroughout[pairs[index].second] = true;
        }
    }
    // A tie with a tiny weight keeps a file at its earlier offset if no pair matches it again.
    for (int member = 1; member < count; ++member) {
        pairs.push_back({0, member, {{group[member].clock.offset, {}, 1e-4}}});
    }
    const std::vector<Clock> clocks = fitClocks(count, pairs);
    const Clock earliest = std::ranges::min(clocks, {}, &Clock::offset);
    for (int member = 0; member < count; ++member) {
        group[member].clock =
            clockRelativeTo(earliest, clocks[member], timeOfFrame(files[group[member].file].size()));
        group[member].matchesInPart = !matchesThroughout[member];
    }
}

} // namespace

Clock clockRelativeTo(const Clock& reference, const Clock& clock, Time duration) {
    const Clock relative = clock.then(inverted(reference));
    return disagreement(relative, {}, {{}, duration}) <= inStepTolerance ? Clock() : relative;
}

std::vector<SoundGroup> groupBySound(std::span<const Onsets> files, std::span<const Clock> expected,
                                     const Job& job) {
    // The longest file overlaps the most others.
    std::vector<int> waiting(files.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    std::ranges::sort(waiting, {}, [&](int file) { return std::pair(-files[file].size(), file); });
    std::vector<SoundGroup> groups;
    while (!waiting.empty()) {
        SoundGroup& group = groups.emplace_back(takeGroup(waiting, files, expected, job));
        if (group.size() > 1) {
            refineGroup(group, files, job);
        }
        std::ranges::sort(group, {}, &GroupedFile::file);
        job.report(1 - static_cast<double>(waiting.size()) / static_cast<double>(files.size()));
    }
    return groups;
}

} // namespace murmr::audio
