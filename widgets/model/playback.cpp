#include "widgets/model/playback.h"

namespace murmr {

Playback::Playback(Selection& selection, QObject* parent) : QObject(parent), m_selection(selection) {
    m_ticks.setTimerType(Qt::PreciseTimer);
    m_ticks.setInterval(33ms);
    connect(&m_ticks, &QTimer::timeout, this, &Playback::advance);
    connect(&selection, &Selection::sessionChanged, this, [this] { setPlaying(false); });
}

void Playback::setPlaying(bool isPlaying) {
    if (isPlaying && m_selection.session() != nullptr) {
        if (m_selection.playhead() >= m_selection.session()->duration()) {
            m_selection.seek(0s);
        }
        m_sinceTick.start();
        m_ticks.start();
    } else {
        m_ticks.stop();
    }
    Q_EMIT playingChanged(m_ticks.isActive());
}

void Playback::advance() {
    const double seconds = static_cast<double>(m_sinceTick.nsecsElapsed()) / 1e9;
    m_sinceTick.start();
    m_selection.seek(m_selection.playhead() + fromSeconds(seconds * m_speed));
    if (m_selection.playhead() >= m_selection.session()->duration()) {
        setPlaying(false);
    }
}

} // namespace murmr
