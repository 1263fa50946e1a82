#pragma once

#include "core/media/timebase.h"

#include <QTimer>

namespace murmr {

class VideoView;

/// Plays views, following a Timebase. All prepare their picture of one moment, and show it together when that
/// moment comes, so they stay in step even where decoding cannot keep up.
class VideoGroup : public QObject {
    Q_OBJECT

public:
    explicit VideoGroup(QObject* parent = nullptr);

    /// Until the view is deleted.
    void add(VideoView* view);
    void follow(const Timebase& timebase);

private:
    void startAfresh();
    void advance();
    void prepareFor(WallClock::time_point instant);
    bool isBusy() const;
    WallClock::time_point nextInstant(WallClock::time_point now) const;

    std::vector<VideoView*> m_views;
    Timebase m_timebase;
    /// What the views are preparing for.
    std::optional<WallClock::time_point> m_instant;
    bool m_isOutdated = false;
    QTimer m_wake;
};

} // namespace murmr
