#include "widgets/video/video_group.h"

#include "widgets/video/video_view.h"

namespace murmr {
namespace {

/// Twice as fine as the frames of most videos. A frame that is on show already costs nothing.
constexpr Time beat = 16'667us;
/// Still finer than those frames, so that catching up after a hitch leaves none out.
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

void VideoGroup::follow(const Course& course) {
    m_course = course;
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
    if (m_moment && *m_moment > now && !m_isOutdated) {
        m_wake.start(std::chrono::ceil<std::chrono::milliseconds>(*m_moment - now));
        return;
    }
    if (m_moment && *m_moment <= now) {
        // Even if outdated: a drag along the timeline would otherwise show nothing until it ends.
        std::ranges::for_each(m_views, &VideoView::present);
    }
    if (std::exchange(m_isOutdated, false)) {
        prepareFor(now);
    } else if (m_moment && m_course.isMoving()) {
        prepareFor(nextMoment(now));
    } else {
        m_moment.reset();
    }
}

WallClock::time_point VideoGroup::nextMoment(WallClock::time_point now) const {
    if (m_course.speed > 1) {
        // Frames are left out anyway, and the time goes into decoding past them.
        return std::max<WallClock::time_point>(*m_moment + hurriedBeat, now + beat);
    }
    return now - *m_moment > longestCatchUp
               ? now
               : std::min<WallClock::time_point>(*m_moment + hurriedBeat, now + beat);
}

void VideoGroup::prepareFor(WallClock::time_point moment) {
    m_moment = moment;
    for (VideoView* view : m_views) {
        view->prepare(m_course.timeAt(moment));
    }
    m_wake.start(0);
}

bool VideoGroup::isBusy() const {
    return std::ranges::any_of(m_views, [](const VideoView* view) { return view->source().isBusy(); });
}

} // namespace murmr
