#include "core/recording/handovers.h"

namespace murmr {
namespace {

constexpr Time longestHandover = 3s;

struct SpokenSegment {
    Interval span;
    int person = 0;
};

} // namespace

std::vector<Handover> handoversIn(std::span<const IntervalSet> speech) {
    std::vector<SpokenSegment> segments;
    for (int person = 0; person < std::ssize(speech); ++person) {
        for (const Interval span : speech[person]) {
            segments.push_back({span, person});
        }
    }
    const auto times = [](Interval span) { return std::pair(span.start, span.end); };
    std::ranges::sort(segments, [&](const SpokenSegment& first, const SpokenSegment& second) {
        // A tie goes by the rest of their speech, so that renaming people changes nothing.
        return first.span != second.span ? times(first.span) < times(second.span)
                                         : std::ranges::lexicographical_compare(
                                               speech[first.person], speech[second.person], {}, times, times);
    });
    std::vector<Handover> handovers;
    for (std::size_t floor = 0, next = 1; next < segments.size(); ++next) {
        const auto& [before, holder] = segments[floor];
        const auto& [after, speaker] = segments[next];
        if (after.end > before.end) {
            if (speaker != holder && after.start - before.end <= longestHandover) {
                handovers.push_back({after.start, holder, speaker});
            }
            floor = next;
        }
    }
    return handovers;
}

} // namespace murmr
