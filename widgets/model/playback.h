#pragma once

#include "widgets/model/selection.h"

#include <QElapsedTimer>
#include <QTimer>

namespace murmr {

/// Moves the playhead in real time, whether or not the session has media.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(Selection& selection, QObject* parent = nullptr);

    bool isPlaying() const { return m_ticks.isActive(); }
    void setPlaying(bool isPlaying);
    void setSpeed(double speed) { m_speed = speed; }

Q_SIGNALS:
    void playingChanged(bool isPlaying);

private:
    void advance();

    Selection& m_selection;
    QTimer m_ticks;
    QElapsedTimer m_sinceTick;
    double m_speed = 1;
};

} // namespace murmr
