#include "widgets/patterns/example_player.h"

#include "widgets/video/video_card.h"

namespace murmr {

ExamplePlayer::ExamplePlayer(Selection& selection, Playback& playback, QWidget* parent)
    : QWidget(parent), m_selection(selection), m_playback(playback) {
    (new QVBoxLayout(this))->setContentsMargins({});
    connect(&selection, &Selection::runChanged, this, &ExamplePlayer::closed);
}

void ExamplePlayer::play(const PatternWindow& window) {
    m_selection.selectWindow(window);
    if (m_video == nullptr) {
        addVideo();
    }
    m_video->setTitle(windowText(*m_selection.run(), window));
    m_playback.playInLoop(m_selection.windowSpan());
}

void ExamplePlayer::addVideo() {
    m_video = new VideoCard(m_selection, m_playback);
    layout()->addWidget(m_video);
    m_video->show();
    const auto addButton = [this](const QString& text, auto act) {
        auto* button = new QPushButton(text);
        m_video->header()->addWidget(button);
        connect(button, &QPushButton::clicked, this, act);
        return button;
    };
    QPushButton* pause = addButton(tr("Pause"), [this] { m_playback.setPlaying(!m_playback.isPlaying()); });
    connect(&m_playback, &Playback::playingChanged, pause, [pause](bool isPlaying) {
        pause->setText(isPlaying ? tr("Pause") : tr("Play"));
        // setText() clears the button's shortcut.
        pause->setShortcut(Qt::Key_Space);
    });
    addButton(tr("Open in Explore"), [this] {
        // Playback has moved the playhead, perhaps so far that the next window has become the current one.
        m_selection.seek(m_playback.loop().value_or(m_selection.windowSpan()).middle());
        Q_EMIT exploreChosen();
    });
    addButton(tr("Close"), &ExamplePlayer::closed);
}

void ExamplePlayer::hideEvent(QHideEvent* /*event*/) {
    m_playback.setPlaying(false);
    m_playback.setLooping(false);
    Q_EMIT closed();
}

} // namespace murmr
