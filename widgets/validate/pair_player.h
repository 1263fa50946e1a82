#pragma once

#include "core/coding/session_frame.h"
#include "widgets/video/sound_output.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSlider;

namespace murmr {

class PairScreens;

/// Loops a pair's two videos, with one person's sound, and names no one. It is silent while out of sight.
class PairPlayer : public QWidget {
    Q_OBJECT

public:
    explicit PairPlayer(QWidget* parent = nullptr);

    /// Plays from the start.
    void play(const coding::Footage& footage);
    /// Opens the files and decodes the first pictures, out of sight.
    void prepareNext(const coding::Footage& footage);
    /// Plays what was prepared.
    void playNext();

    /// Space, Shift with ← and →, [ and ], H and M. False for any other key.
    bool followKey(const QKeyEvent& event);
    const Timebase& timebase() const { return m_timebase; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void setOut(Time from);
    void chooseSound();
    void showTime();
    Time now() const { return m_timebase.timeAt(WallClock::now()); }

    PairScreens* m_screens;
    QPushButton* m_pause;
    QSlider* m_position;
    QLabel* m_time;
    QComboBox* m_speed;
    QComboBox* m_heard;
    coding::Footage m_footage;
    coding::Footage m_next;
    Timebase m_timebase;
    bool m_isPaused = false;
    QTimer m_ticks;
    SoundOutput m_sound;
};

} // namespace murmr
