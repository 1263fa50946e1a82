#include "widgets/model/playback.h"

#include "core/media/frame_times.h"

#include <QScopedValueRollback>

namespace murmr {

Playback::Playback(Selection& selection, QObject* parent) : QObject(parent), m_selection(selection) {
    m_ticks.setTimerType(Qt::PreciseTimer);
    m_ticks.setInterval(33ms);
    connect(&m_ticks, &QTimer::timeout, this, &Playback::advance);
    connect(&selection, &Selection::playheadMoved, this, &Playback::followUser);
    connect(&selection, &Selection::brushChanged, this, &Playback::followBrush);
    connect(&selection, &Selection::sessionChanged, this, [this] {
        stop();
        setLoop(m_loop && m_selection.session() != nullptr ? std::optional(m_selection.focusSpan())
                                                           : std::nullopt);
        setOut(m_selection.playhead());
    });
    m_timebase.from = selection.playhead();
}

void Playback::setPlaying(bool isPlaying) {
    if (isPlaying == this->isPlaying() || m_selection.session() == nullptr) {
        return;
    }
    if (isPlaying) {
        m_ticks.start();
        Q_EMIT playingChanged(true);
    } else {
        stop();
    }
    setOut(now());
}

void Playback::setSpeed(double speed) {
    m_speed = std::clamp(speed, slowest, fastest);
    Q_EMIT speedChanged();
    setOut(now());
}

void Playback::setLooping(bool isLooping) {
    setLoop(isLooping && m_selection.session() != nullptr ? std::optional(m_selection.focusSpan())
                                                          : std::nullopt);
    setOut(now());
}

void Playback::playInLoop(Interval span) {
    setLoop(span);
    setPlaying(true);
    setOut(span.start);
}

void Playback::stepForward() {
    stop();
    setOut(frameAfter(m_videos, now()));
}

void Playback::stepBack() {
    stop();
    setOut(frameBefore(m_videos, now()));
}

void Playback::advance() {
    movePlayhead(now());
    if (!m_loop && m_selection.playhead() >= m_timebase.bounds.end) {
        setPlaying(false);
    }
}

void Playback::followUser() {
    if (m_isMovingPlayhead) {
        return;
    }
    const Time playhead = m_selection.playhead();
    // Selecting a window puts the playhead at its middle. Since windows overlap, that can be inside the loop,
    // which must still move to the new window.
    if (m_loop && (!m_loop->contains(playhead) || playhead == m_selection.windowSpan().middle())) {
        setLoop(m_selection.focusSpan());
    } else if (!m_loop && isPlaying() && playhead >= m_timebase.bounds.end) {
        stop();
    }
    setOut(playhead);
}

void Playback::followBrush() {
    if (std::exchange(m_brush, m_selection.brush()) != m_selection.brush() && m_loop) {
        setLooping(true);
    }
}

void Playback::stop() {
    if (isPlaying()) {
        m_ticks.stop();
        Q_EMIT playingChanged(false);
    }
}

void Playback::setOut(Time from) {
    const Interval whole{0s, m_selection.session() != nullptr ? m_selection.session()->duration() : 0s};
    const Interval bounds = m_loop.value_or(whole);
    from = isPlaying() && !bounds.contains(from) ? bounds.start : std::clamp(from, whole.start, whole.end);
    m_timebase = {from, isPlaying() ? m_speed : 0, bounds, m_loop.has_value()};
    // A jump into the loop waits for the next tick, since the selection may be telling its views of a change.
    if (!isPlaying()) {
        movePlayhead(from);
    }
    Q_EMIT timebaseChanged();
}

void Playback::movePlayhead(Time time) {
    const QScopedValueRollback moving(m_isMovingPlayhead, true);
    m_selection.seek(time);
}

void Playback::setLoop(std::optional<Interval> span) {
    if (std::exchange(m_loop, span) != span) {
        Q_EMIT loopChanged();
    }
}

} // namespace murmr
