#pragma once

#include "widgets/model/playback.h"
#include "widgets/video/sound_output.h"

#include <QToolButton>

namespace murmr {

/// Plays the sound, says whose it is or why there is none, and lets the user choose.
class SoundButton : public QToolButton {
    Q_OBJECT

public:
    SoundButton(const Selection& selection, Playback& playback, QWidget* parent = nullptr);

    /// The keyboard commands.
    QList<QAction*> commands() const { return {m_mute, m_next}; }

private:
    void choose(std::optional<QString> name);
    void hearNext();
    void refresh();
    void describe();
    void fillMenu();
    /// Those who have sound.
    std::vector<const Member*> audible() const;
    const Member* heard() const;

    const Selection& m_selection;
    Playback& m_playback;
    QAction* m_mute;
    QAction* m_next;
    /// Unset, the sound follows the selected pair.
    std::optional<QString> m_chosen;
    SoundOutput m_output;
};

} // namespace murmr
