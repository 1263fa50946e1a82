#include "widgets/video/video_card.h"

#include "widgets/common/theme.h"
#include "widgets/video/video_view.h"

namespace murmr {

VideoCard::VideoCard(Selection& selection, QWidget* parent)
    : Card(tr("What the pair saw"), parent), m_selection(selection),
      m_arrangement(new QBoxLayout(QBoxLayout::TopToBottom)), m_views{new VideoView, new VideoView} {
    m_arrangement->setSpacing(spacing::small);
    body()->addLayout(m_arrangement, 1);
    for (VideoView* view : m_views) {
        m_arrangement->addWidget(view, 1);
        connect(&selection, &Selection::playheadMoved, view,
                [this, view] { view->showTime(m_selection.playhead()); });
    }
    connect(&selection, &Selection::pairChanged, this, &VideoCard::showPair);
    connect(&selection, &Selection::streamsChanged, this, &VideoCard::showPair);
}

void VideoCard::showPair() {
    if (m_selection.session() == nullptr) {
        return;
    }
    const Session* streams = m_selection.streams();
    for (const auto& [view, person] :
         {std::pair(m_views[0], m_selection.pair().a), {m_views[1], m_selection.pair().b}}) {
        view->setPerson(m_selection.session()->people[person], personColour(person),
                        streams != nullptr ? &streams->members[person] : nullptr);
    }
}

void VideoCard::resizeEvent(QResizeEvent* event) {
    Card::resizeEvent(event);
    // Whichever arrangement leaves landscape frames larger.
    m_arrangement->setDirection(width() * 2 > height() * 3 ? QBoxLayout::LeftToRight
                                                           : QBoxLayout::TopToBottom);
}

} // namespace murmr
