#pragma once

#include "core/media/timebase.h"
#include "widgets/model/selection.h"

#include <QTimer>

namespace murmr {

struct FrameTimes;

/// Moves the playhead in real time, whether or not the session has media.
class Playback : public QObject {
    Q_OBJECT

public:
    static constexpr double slowest = 0.25;
    static constexpr double fastest = 4;

    explicit Playback(Selection& selection, QObject* parent = nullptr);

    bool isPlaying() const { return m_ticks.isActive(); }
    void setPlaying(bool isPlaying);
    double speed() const { return m_speed; }
    void setSpeed(double speed);

    /// The span that repeats: the selection's focus when the loop began, or when the user last chose one.
    std::optional<Interval> loop() const { return m_loop; }
    void setLooping(bool isLooping);
    /// From its start.
    void playInLoop(Interval span);

    /// Stepping either way pauses playback.
    void stepForward();
    void stepBack();
    /// The videos whose frames the steps go by, the leading one first.
    void setVideos(std::vector<std::shared_ptr<const FrameTimes>> videos) { m_videos = std::move(videos); }

    /// For picture and sound, which need the time more often than the playhead moves.
    const Timebase& timebase() const { return m_timebase; }

Q_SIGNALS:
    void playingChanged(bool isPlaying);
    void speedChanged();
    void loopChanged();
    /// After all of the above, and after a jump of the playhead.
    void timebaseChanged();
    /// The user has pointed out where a missing file is now. For Document::relinkMedia().
    void mediaLocated(const QString& missing, const QString& found);

private:
    void advance();
    void followUser();
    void followBrush();
    void stop();
    Time now() const { return m_timebase.timeAt(WallClock::now()); }
    void setOut(Time from);
    void movePlayhead(Time time);
    void setLoop(std::optional<Interval> span);

    Selection& m_selection;
    QTimer m_ticks;
    Timebase m_timebase;
    double m_speed = 1;
    std::optional<Interval> m_loop;
    std::optional<Interval> m_brush;
    std::vector<std::shared_ptr<const FrameTimes>> m_videos;
    bool m_isMovingPlayhead = false;
};

} // namespace murmr
