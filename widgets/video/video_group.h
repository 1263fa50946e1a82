#pragma once

#include "core/media/course.h"

#include <QTimer>

namespace murmr {

class VideoView;

/// Plays views along a course. All prepare their picture of one moment, and show it together when that moment
/// comes, so they stay in step even where decoding cannot keep up.
class VideoGroup : public QObject {
    Q_OBJECT

public:
    explicit VideoGroup(QObject* parent = nullptr);

    /// Until the view is deleted.
    void add(VideoView* view);
    void follow(const Course& course);

private:
    void startAfresh();
    void advance();
    void prepareFor(WallClock::time_point moment);
    bool isBusy() const;
    WallClock::time_point nextMoment(WallClock::time_point now) const;

    std::vector<VideoView*> m_views;
    Course m_course;
    /// What the views are preparing for.
    std::optional<WallClock::time_point> m_moment;
    bool m_isOutdated = false;
    QTimer m_wake;
};

} // namespace murmr
