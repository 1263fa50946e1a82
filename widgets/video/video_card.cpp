#include "widgets/video/video_card.h"

#include "widgets/common/elided_label.h"
#include "widgets/common/theme.h"
#include "widgets/video/tiling.h"
#include "widgets/video/transport_icons.h"
#include "widgets/video/video_group.h"
#include "widgets/video/video_view.h"
#include "widgets/video/voices_view.h"

#include <QAction>
#include <QEvent>
#include <QLocale>
#include <QToolButton>

namespace murmr {

VideoCard::VideoCard(Selection& selection, Playback& playback, QWidget* parent)
    : Card(tr("Video"), parent), m_selection(selection), m_playback(playback), m_stage(new QWidget),
      m_voices(new VoicesView(selection, m_stage)), m_remark(new ElidedLabel("muted", Qt::AlignRight)),
      m_group(new VideoGroup(this)),
      m_showAlike(addAction(tr("Show Everyone's Video"), Qt::Key_G, this, [this] { enlarge({}); })),
      m_enlarge(addAction(tr("Enlarge a Video"), Qt::Key_E, this, &VideoCard::enlargeNext)) {
    m_showAlike->setCheckable(true);
    m_enlarge->setCheckable(true);
    header()->addWidget(m_remark, 1);
    header()->addWidget(glyphButton(m_showAlike, Glyph::Grid));
    header()->addWidget(glyphButton(m_enlarge, Glyph::Enlarge));
    m_stage->setMinimumSize(160, 90);
    m_stage->installEventFilter(this);
    body()->addWidget(m_stage, 1);

    connect(&selection, &Selection::sessionChanged, this, [this] { m_enlarged.reset(); });
    connect(&selection, &Selection::streamsChanged, this, &VideoCard::adoptPeople);
    connect(&selection, &Selection::pairChanged, this,
            [this] { enlarge(m_enlarged && isInPair(*m_enlarged) ? m_enlarged : std::nullopt); });
    connect(&playback, &Playback::timebaseChanged, this, [this] { m_group->follow(m_playback.timebase()); });
    m_group->follow(playback.timebase());
    adoptPeople();
}

bool VideoCard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        arrange();
    }
    return false;
}

void VideoCard::adoptPeople() {
    const QStringList people =
        m_selection.session() != nullptr ? m_selection.session()->people : QStringList();
    const Session* streams = m_selection.streams();
    // While a session loads, it is taken to be like the one before.
    const bool expectsVideo = m_views.empty() || !m_filmed.empty();
    while (std::ssize(m_views) < people.size()) {
        addView();
    }
    m_filmed.clear();
    for (int person = 0; person < std::ssize(m_views); ++person) {
        const Member* member =
            streams != nullptr && person < people.size() ? &streams->members[person] : nullptr;
        m_views[person]->setPerson(people.value(person), personColour(person), member);
        if (streams != nullptr ? !m_views[person]->source().isEmpty()
                               : expectsVideo && person < people.size()) {
            m_filmed.push_back(person);
        }
    }
    arrange();
}

void VideoCard::addView() {
    auto* view = new VideoView(m_stage);
    connect(view, &VideoView::doubleClicked, this, [this, person = static_cast<int>(m_views.size())] {
        enlarge(m_enlarged ? std::nullopt : std::optional(person));
    });
    connect(view, &VideoView::located, &m_playback, &Playback::mediaLocated);
    connect(&view->source(), &VideoSource::opened, this, &VideoCard::arrange);
    m_group->add(view);
    m_views.push_back(view);
}

void VideoCard::enlarge(std::optional<int> person) {
    m_enlarged = person;
    arrange();
}

void VideoCard::enlargeNext() {
    const std::optional<int> before = std::exchange(m_enlarged, {});
    const std::vector<int> people = ranking();
    const auto focused =
        std::ranges::find_if(people, [this](int person) { return m_views[person]->hasFocus(); });
    if (!before) {
        m_enlarged = focused != people.end() ? *focused : people.front();
    } else if (focused == people.end() && people.size() > 1 && *before == people[0] && isInPair(people[1])) {
        m_enlarged = people[1];
    }
    arrange();
}

bool VideoCard::isInPair(int person) const {
    return m_selection.session() != nullptr &&
           (person == m_selection.pair().a || person == m_selection.pair().b);
}

std::vector<int> VideoCard::ranking() const {
    std::vector<int> people = m_filmed;
    std::ranges::sort(people, {}, [this](int person) {
        return std::tuple(person != m_enlarged, !isInPair(person), person);
    });
    return people;
}

void VideoCard::arrange() {
    std::vector<int> people = ranking();
    std::vector<std::shared_ptr<const FrameTimes>> videos;
    for (const int person : people) {
        const VideoSource& source = m_views[person]->source();
        if (const QSizeF size = source.pictureSize(); videos.empty() && !size.isEmpty()) {
            m_aspect = size.width() / size.height();
        }
        std::ranges::copy(source.frameTimes(), std::back_inserter(videos));
    }
    m_playback.setVideos(std::move(videos));

    const int filmed = static_cast<int>(people.size());
    int featured = m_enlarged ? std::min(1, filmed)
                              : static_cast<int>(std::ranges::count_if(
                                    people, [this](int person) { return isInPair(person); }));
    if (!m_enlarged && (m_showAlike->isChecked() || featured == 0)) {
        people = m_filmed;
        featured = filmed;
    }
    const std::vector<QRect> tiles =
        tilesFor(featured, m_enlarged ? 0 : filmed - featured, m_aspect, m_stage->rect());
    people.resize(tiles.size());
    for (int person = 0; VideoView * view : m_views) {
        const auto place = std::ranges::find(people, person);
        if (place != people.end()) {
            view->setGeometry(tiles[place - people.begin()]);
        }
        view->setOutlined(tiles.size() > 2 && isInPair(person));
        view->setVisible(place != people.end());
        ++person;
    }
    m_voices->setGeometry(m_stage->rect());
    m_voices->setVisible(filmed == 0);
    m_showAlike->setEnabled(filmed > 2);
    m_enlarge->setEnabled(filmed > 1);
    m_enlarge->setChecked(m_enlarged.has_value());
    m_remark->setText(remarkOn(static_cast<int>(tiles.size())));
}

QString VideoCard::remarkOn(int shown) const {
    QStringList unfilmed;
    for (int person = 0; !m_filmed.empty() && person < std::ssize(m_views); ++person) {
        if (isInPair(person) && std::ranges::count(m_filmed, person) == 0) {
            unfilmed << m_views[person]->person();
        }
    }
    if (!unfilmed.isEmpty()) {
        return tr("No video of %1").arg(QLocale().createSeparatedList(unfilmed));
    }
    return shown < std::ssize(m_filmed) ? tr("%1 of %2").arg(shown).arg(m_filmed.size()) : QString();
}

} // namespace murmr
