#include "widgets/validate/pair_player.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/field_table.h"
#include "widgets/validate/pair_screens.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QSlider>

namespace murmr {
namespace {

constexpr Time playerSkip = 2s;
constexpr int sliderSteps = 1000;
/// The index of the choice that mutes the sound. It follows those of the two people.
constexpr int noOne = 2;

} // namespace

PairPlayer::PairPlayer(QWidget* parent)
    : QWidget(parent), m_screens(new PairScreens), m_pause(new QPushButton(tr("Pause"))),
      m_position(new QSlider(Qt::Horizontal)), m_time(plainLabel({}, "muted")), m_speed(new QComboBox),
      m_heard(new QComboBox) {
    const int longerBy =
        fontMetrics().horizontalAdvance(tr("Play")) - fontMetrics().horizontalAdvance(m_pause->text());
    m_pause->setMinimumWidth(m_pause->sizeHint().width() + std::max(longerBy, 0));
    m_position->setRange(0, sliderSteps);
    m_position->setPageStep(sliderSteps / 10);
    m_position->setAccessibleName(tr("Position in the window"));
    m_speed->setAccessibleName(tr("Speed"));
    for (const double speed : {0.5, 1.0, 1.5, 2.0}) {
        m_speed->addItem(tr("%1×").arg(numberText(speed)), speed);
    }
    m_speed->setCurrentIndex(1);
    m_heard->setAccessibleName(tr("Sound"));
    m_heard->addItems({tr("Hear %1").arg(pseudonymOf(0)), tr("Hear %1").arg(pseudonymOf(1)), tr("No sound")});
    auto* trouble = plainLabel({}, "warning");

    auto* controls = new QHBoxLayout;
    for (QWidget* control :
         std::initializer_list<QWidget*>{m_pause, m_position, m_time, m_speed, m_heard, trouble}) {
        // The keys stay with the page around the player.
        control->setFocusPolicy(Qt::NoFocus);
        controls->addWidget(control, control == m_position ? 1 : 0);
    }
    trouble->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_screens, 1);
    layout->addLayout(controls);

    connect(m_pause, &QPushButton::clicked, this, [this] {
        m_isPaused = !m_isPaused;
        setOut(now());
    });
    connect(m_position, &QSlider::actionTriggered, this, [this] {
        setOut(m_footage.span.start + m_footage.span.length() * m_position->sliderPosition() / sliderSteps);
    });
    connect(m_speed, &QComboBox::currentIndexChanged, this, [this] { setOut(now()); });
    connect(m_heard, &QComboBox::currentIndexChanged, this, &PairPlayer::chooseSound);
    connect(&m_sound, &SoundOutput::troubleChanged, trouble, [this, trouble] {
        trouble->setText(m_sound.trouble().lacksDevice ? tr("No sound device")
                                                       : tr("The sound cannot be read"));
        trouble->setVisible(m_sound.trouble() != SoundOutput::Trouble());
    });
    m_ticks.setInterval(100ms);
    connect(&m_ticks, &QTimer::timeout, this, &PairPlayer::showTime);
}

void PairPlayer::play(const coding::Footage& footage) {
    prepareNext(footage);
    playNext();
}

void PairPlayer::prepareNext(const coding::Footage& footage) {
    m_next = footage;
    m_screens->prepareNext(footage);
}

void PairPlayer::playNext() {
    m_footage = m_next;
    m_isPaused = false;
    m_screens->showNext();
    chooseSound();
    setOut(m_footage.span.start);
}

bool PairPlayer::followKey(const QKeyEvent& event) {
    const int key = event.key();
    if (key == Qt::Key_Space) {
        m_pause->click();
    } else if ((key == Qt::Key_Left || key == Qt::Key_Right) &&
               event.modifiers().testFlag(Qt::ShiftModifier)) {
        setOut(now() + (key == Qt::Key_Left ? -playerSkip : playerSkip));
    } else if (key == Qt::Key_BracketLeft || key == Qt::Key_BracketRight) {
        m_speed->setCurrentIndex(std::clamp(m_speed->currentIndex() + (key == Qt::Key_BracketLeft ? -1 : 1),
                                            0, m_speed->count() - 1));
    } else if (key == Qt::Key_H) {
        m_heard->setCurrentIndex(m_heard->currentIndex() == 0 ? 1 : 0);
    } else if (key == Qt::Key_M) {
        m_heard->setCurrentIndex(m_heard->currentIndex() == noOne ? 0 : noOne);
    } else {
        return false;
    }
    return true;
}

void PairPlayer::setOut(Time from) {
    const Interval span = m_footage.span;
    const bool isPlaying = !m_isPaused && isVisible() && !span.isEmpty();
    m_timebase = {std::max(span.start, std::min(from, span.end - 1ms)),
                  isPlaying ? m_speed->currentData().toDouble() : 0, span, true};
    m_screens->follow(m_timebase);
    m_sound.follow(m_timebase);
    m_pause->setText(m_isPaused ? tr("Play") : tr("Pause"));
    if (isPlaying) {
        m_ticks.start();
    } else {
        m_ticks.stop();
    }
    showTime();
}

void PairPlayer::chooseSound() {
    const int person = m_heard->currentIndex();
    if (person == noOne) {
        m_sound.setFiles({});
        return;
    }
    // Either microphone hears the room, so one stands in for the other.
    const bool isAudible = std::ranges::any_of(m_footage.media.at(person), &MediaFile::hasSound);
    m_sound.setFiles(m_footage.media.at(isAudible ? person : 1 - person));
}

void PairPlayer::showTime() {
    const Time elapsed = now() - m_footage.span.start;
    m_time->setText(QString("%1 / %2").arg(clockText(elapsed), clockText(m_footage.span.length())));
    if (!m_position->isSliderDown() && !m_footage.span.isEmpty()) {
        m_position->setValue(static_cast<int>(elapsed * sliderSteps / m_footage.span.length()));
    }
}

void PairPlayer::showEvent(QShowEvent* /*event*/) {
    setOut(now());
}

void PairPlayer::hideEvent(QHideEvent* /*event*/) {
    setOut(now());
}

} // namespace murmr
