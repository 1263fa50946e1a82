#pragma once

#include "tests/widgets/video/stage.h"
#include "widgets/video/video_view.h"

namespace murmr::test {

/// The video card and the transport bar in a window.
class Cinema : public Stage {
public:
    static constexpr Time duration = 8s;

    /// Writes study/media/NAME/video.mp4, whose frames show their number.
    MediaFile film(const QString& name, int frames, Time frameLength, Clock clock = {}) const;
    static Participant person(const QString& name, std::vector<MediaFile> media);
    /// People named from A on, each with 5 s of video at 10 frames/s.
    Recording filmedGroup(const QString& session, int people) const;

    /// With the playhead at 1 s.
    [[nodiscard]] bool start(const std::vector<Recording>& recordings, QSize size = {900, 600});

    VideoView* view(const QString& name) const { return find<VideoView>("Video of " + name); }
    /// The number on the person's frame, or −1.
    int numberOf(const QString& name) const;
    QString messageOf(const QString& name) const;
    /// The names over the visible views, run together.
    QString visiblePeople() const;
};

} // namespace murmr::test
