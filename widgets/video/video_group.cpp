#include "widgets/video/video_group.h"

#include "widgets/video/video_view.h"

namespace murmr {
namespace {

/// Half the frame interval of most videos. Asking again for the frame that is shown costs nothing.
constexpr Time beat = 16'667us;
/// Still shorter than that frame interval, so that catching up after a stall skips no frame.
constexpr Time hurriedBeat = 30ms;
constexpr Time longestCatchUp = 100ms;

} // namespace

VideoGroup::VideoGroup(QObject* parent) : QObject(parent) {
    m_wake.setSingleShot(true);
    m_wake.setTimerType(Qt::PreciseTimer);
    connect(&m_wake, &QTimer::timeout, this, &VideoGroup::advance);
}

void VideoGroup::add(VideoView* view) {
    m_views.push_back(view);
    connect(view, &QObject::destroyed, this, [this, view] {
        std::erase(m_views, view);
        m_wake.start(0);
    });
    connect(view, &VideoView::outdated, this, &VideoGroup::startAfresh);
    connect(&view->source(), &VideoSource::finished, this, [this] { m_wake.start(0); });
    startAfresh();
}

void VideoGroup::follow(const Timebase& timebase) {
    m_timebase = timebase;
    startAfresh();
}

void VideoGroup::startAfresh() {
    m_isOutdated = true;
    m_wake.start(0);
}

void VideoGroup::advance() {
    if (isBusy()) {
        return;
    }
    const auto now = WallClock::now();
    if (m_instant && *m_instant > now && !m_isOutdated) {
        m_wake.start(std::chrono::ceil<std::chrono::milliseconds>(*m_instant - now));
        return;
    }
    if (m_instant && *m_instant <= now) {
        // Even if outdated: a drag along the timeline would otherwise show nothing until it ends.
        std::ranges::for_each(m_views, &VideoView::present);
    }
    if (std::exchange(m_isOutdated, false)) {
        prepareFor(now);
    } else if (m_instant && m_timebase.isMoving()) {
        prepareFor(nextInstant(now));
    } else {
        m_instant.reset();
    }
}

WallClock::time_point VideoGroup::nextInstant(WallClock::time_point now) const {
    if (m_timebase.speed > 1) {
        // Frames are left out anyway, and the time goes into decoding past them.
        return std::max<WallClock::time_point>(*m_instant + hurriedBeat, now + beat);
    }
    return now - *m_instant > longestCatchUp
               ? now
               : std::min<WallClock::time_point>(*m_instant + hurriedBeat, now + beat);
}

void VideoGroup::prepareFor(WallClock::time_point instant) {
    m_instant = instant;
    for (VideoView* view : m_views) {
        view->prepare(m_timebase.timeAt(instant));
    }
    m_wake.start(0);
}

bool VideoGroup::isBusy() const {
    return std::ranges::any_of(m_views, [](const VideoView* view) { return view->source().isBusy(); });
}

} // namespace murmr
