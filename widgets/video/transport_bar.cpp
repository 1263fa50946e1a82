#include "widgets/video/transport_bar.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/video/sound_button.h"
#include "widgets/video/transport_icons.h"

#include <QLocale>
#include <QMenu>

namespace murmr {
namespace {

constexpr std::array speeds{Playback::slowest, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, Playback::fastest};

QString speedText(double speed) {
    return TransportBar::tr("%L1×").arg(speed);
}

/// Such as 0:31.23 / 8:00, which is fine enough to tell frames apart.
QString positionText(Time time, Time duration) {
    const Time second = atSecond(floorSecond(time));
    return QString("%1%2%3 / %4")
        .arg(clockText(second), QLocale().decimalPoint(),
             QString::number((time - second) / 10ms).rightJustified(2, '0'), clockText(duration));
}

QToolButton* speedButton(Playback& playback) {
    auto* button = new QToolButton;
    button->setAccessibleName(TransportBar::tr("Playback speed"));
    button->setToolTip(TransportBar::tr("Playback speed ([ and ])"));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    for (const double speed : speeds) {
        button->menu()
            ->addAction(speedText(speed), &playback, [&playback, speed] { playback.setSpeed(speed); })
            ->setCheckable(true);
    }
    button->setFixedWidth(button->fontMetrics().horizontalAdvance(speedText(Playback::slowest)) +
                          2 * spacing::medium);
    const auto refresh = [button, &playback] {
        button->setText(speedText(playback.speed()));
        for (QAction* action : button->menu()->actions()) {
            action->setChecked(action->text() == button->text());
        }
    };
    QObject::connect(&playback, &Playback::speedChanged, button, refresh);
    refresh();
    return button;
}

QLabel* positionLabel(const Selection& selection) {
    QLabel* label = plainLabel();
    label->setToolTip(TransportBar::tr("The playhead, and the length of the session"));
    const auto refresh = [label, &selection] {
        const Time duration = selection.session() != nullptr ? selection.session()->duration() : 0s;
        // With a fixed size, a new text does not lay out the whole window again.
        label->setFixedSize(label->fontMetrics().size(0, positionText(duration, duration)) +
                            QSize(spacing::small, 0));
        label->setText(positionText(selection.playhead(), duration));
    };
    QObject::connect(&selection, &Selection::playheadMoved, label, refresh);
    refresh();
    return label;
}

} // namespace

TransportBar::TransportBar(Selection& selection, Playback& playback, QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Playback"));
    QAction* play = addAction(tr("Play or Pause"), Qt::Key_Space, this,
                              [&playback] { playback.setPlaying(!playback.isPlaying()); });
    QAction* back = addAction(tr("Previous Frame"), Qt::Key_Comma, &playback, &Playback::stepBack);
    QAction* forward = addAction(tr("Next Frame"), Qt::Key_Period, &playback, &Playback::stepForward);
    QAction* loop = addAction(tr("Loop the Window or Span"), Qt::Key_L, this,
                              [&playback] { playback.setLooping(!playback.loop()); });
    addAction(tr("Slower"), Qt::Key_BracketLeft, this, [&playback] {
        playback.setSpeed(*std::prev(std::lower_bound(speeds.begin() + 1, speeds.end(), playback.speed())));
    });
    addAction(tr("Faster"), Qt::Key_BracketRight, this, [&playback] {
        playback.setSpeed(*std::upper_bound(speeds.begin(), speeds.end() - 1, playback.speed()));
    });
    auto* sound = new SoundButton(selection, playback);
    addActions(sound->commands());

    play->setAutoRepeat(false);
    loop->setCheckable(true);
    connect(&playback, &Playback::playingChanged, play,
            [play](bool isPlaying) { play->setIcon(glyphIcon(isPlaying ? Glyph::Pause : Glyph::Play)); });
    connect(&playback, &Playback::timebaseChanged, loop,
            [loop, &playback] { loop->setChecked(playback.loop().has_value()); });

    setStyleSheet("QToolButton { padding: 1px; min-height: 22px; } QToolButton::menu-indicator { image: "
                  "none; width: 0; }");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(glyphButton(back, Glyph::StepBack));
    layout->addWidget(glyphButton(play, Glyph::Play));
    layout->addWidget(glyphButton(forward, Glyph::StepForward));
    layout->addWidget(glyphButton(loop, Glyph::Loop));
    layout->addWidget(speedButton(playback));
    layout->addSpacing(spacing::small);
    layout->addWidget(positionLabel(selection));
    layout->addSpacing(spacing::small);
    layout->addWidget(sound);
    layout->addStretch();
}

} // namespace murmr
