#include "core/media/frame_times.h"

namespace murmr {
namespace {

/// The span of the frame shown at `time`, clipped to where no video earlier in the list runs.
Interval stepAround(std::span<const std::shared_ptr<const FrameTimes>> videos, Time time) {
    Interval unclaimed{Time::min(), Time::max()};
    for (const auto& video : videos) {
        if (time < video->span().start) {
            unclaimed.end = std::min(unclaimed.end, video->span().start);
        } else if (time >= video->end) {
            unclaimed.start = std::max(unclaimed.start, video->end);
        } else {
            const std::size_t frame = video->frameAt(time);
            const Time next = frame + 1 < video->starts.size() ? video->starts[frame + 1] : video->end;
            return unclaimed.clippedTo({video->starts[frame], next});
        }
    }
    const Time start = time - (time % stepWithoutVideo + stepWithoutVideo) % stepWithoutVideo;
    return unclaimed.clippedTo({start, start + stepWithoutVideo});
}

} // namespace

Time frameAfter(std::span<const std::shared_ptr<const FrameTimes>> videos, Time time) {
    return stepAround(videos, time).end;
}

Time frameBefore(std::span<const std::shared_ptr<const FrameTimes>> videos, Time time) {
    return stepAround(videos, stepAround(videos, time).start - 1us).start;
}

} // namespace murmr
