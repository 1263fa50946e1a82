#pragma once

#include "widgets/model/playback.h"

#include <QWidget>

namespace murmr {

class VideoCard;

/// Loops an example of a pattern or a phase beside its card. It moves the one playhead that all views share.
class ExamplePlayer : public QWidget {
    Q_OBJECT

public:
    ExamplePlayer(Selection& selection, Playback& playback, QWidget* parent = nullptr);

    void play(const PatternWindow& window);

Q_SIGNALS:
    void exploreChosen();
    /// By the user, or since the run has changed.
    void closed();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void addVideo();

    Selection& m_selection;
    Playback& m_playback;
    /// Made when the first example plays, since it opens the session's videos.
    VideoCard* m_video = nullptr;
};

} // namespace murmr
