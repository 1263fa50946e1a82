#include "widgets/video/sound_button.h"

#include "widgets/common/controls.h"
#include "widgets/video/transport_icons.h"
#include "widgets/video/video_view.h"

#include <QMenu>

namespace murmr {
namespace {

constexpr int soundTextWidth = 72;

} // namespace

SoundButton::SoundButton(const Selection& selection, Playback& playback, QWidget* parent)
    : QToolButton(parent), m_selection(selection), m_playback(playback),
      m_mute(new QAction(tr("Mute"), this)), m_next(new QAction(tr("Hear the Next Person"), this)) {
    setAccessibleName(tr("Sound"));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setIconSize({20, 20});
    setPopupMode(InstantPopup);
    setMenu(new QMenu(this));
    m_mute->setCheckable(true);
    m_mute->setShortcut(Qt::Key_M);
    m_next->setShortcut(Qt::Key_H);
    connect(m_mute, &QAction::toggled, this, &SoundButton::refresh);
    connect(m_next, &QAction::triggered, this, &SoundButton::hearNext);
    connect(menu(), &QMenu::aboutToShow, this, &SoundButton::fillMenu);
    connect(&selection, &Selection::streamsChanged, this, &SoundButton::refresh);
    connect(&selection, &Selection::pairChanged, this, &SoundButton::refresh);
    connect(&playback, &Playback::timebaseChanged, this, [this] { m_output.follow(m_playback.timebase()); });
    connect(&m_output, &SoundOutput::troubleChanged, this, &SoundButton::describe);
    refresh();
}

std::vector<const Member*> SoundButton::audible() const {
    std::vector<const Member*> members;
    if (const Session* streams = m_selection.streams()) {
        for (const Member& member : streams->members) {
            if (std::ranges::any_of(member.media, &MediaFile::hasSound)) {
                members.push_back(&member);
            }
        }
    }
    return members;
}

const Member* SoundButton::heard() const {
    const std::vector<const Member*> members = audible();
    const auto first = std::ranges::min_element(members, {}, [this](const Member* member) {
        const auto person = member - m_selection.streams()->members.data();
        return std::tuple(member->name != m_chosen, person != m_selection.pair().a,
                          person != m_selection.pair().b);
    });
    return first != members.end() ? *first : nullptr;
}

void SoundButton::choose(std::optional<QString> name) {
    m_chosen = std::move(name);
    m_mute->setChecked(false);
    refresh();
}

void SoundButton::hearNext() {
    if (const std::vector<const Member*> members = audible(); !members.empty()) {
        choose(members[(std::ranges::find(members, heard()) - members.begin() + 1) % members.size()]->name);
    }
}

void SoundButton::refresh() {
    const Member* member = m_mute->isChecked() ? nullptr : heard();
    m_output.setFiles(member != nullptr ? member->media : std::vector<MediaFile>());
    describe();
}

void SoundButton::describe() {
    const auto say = [this](Glyph glyph, const QString& text, const QString& explanation) {
        setIcon(glyphIcon(glyph));
        setText(plainCaption(fontMetrics().elidedText(text, Qt::ElideRight, soundTextWidth)));
        setToolTip(plainToolTip(explanation));
        setAccessibleDescription(explanation);
    };
    const SoundOutput::Trouble& trouble = m_output.trouble();
    const Member* member = heard();
    if (m_selection.streams() == nullptr) {
        say(Glyph::Sound, {}, {});
    } else if (member == nullptr) {
        say(Glyph::Silence, tr("No sound"), tr("No sound was recorded in this session."));
    } else if (m_mute->isChecked()) {
        say(Glyph::Silence, tr("Muted"), tr("The sound is off. M turns it on."));
    } else if (trouble.lacksDevice) {
        say(Glyph::Silence, tr("No device"),
            tr("There is no sound device, so %1 is not heard.").arg(member->name));
    } else if (trouble.unreadable) {
        say(Glyph::Silence, trouble.isMissing ? tr("Missing") : tr("Damaged"),
            trouble.unreadable->toString());
    } else {
        say(Glyph::Sound, member->name,
            tr("You hear %1. H goes to the next person, and M mutes.").arg(member->name));
    }
}

void SoundButton::fillMenu() {
    menu()->clear();
    const auto offer = [this](const QString& text, const std::optional<QString>& name) {
        QAction* action = menu()->addAction(text, this, [this, name] { choose(name); });
        action->setCheckable(true);
        action->setChecked(name == m_chosen);
    };
    offer(tr("Follow the Selected Pair"), {});
    for (const Member* member : audible()) {
        offer(plainCaption(member->name), member->name);
    }
    menu()->addSeparator();
    menu()->addActions(commands());
    if (m_output.trouble().isMissing) {
        menu()->addAction(tr("Locate…"), this, [this, missing = m_output.trouble().unreadable->file] {
            askWhereFileIs(window(), missing, [&playback = m_playback, missing](const QString& found) {
                Q_EMIT playback.mediaLocated(missing, found);
            });
        });
    }
}

} // namespace murmr
