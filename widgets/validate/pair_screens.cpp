#include "widgets/validate/pair_screens.h"

#include "core/base/text.h"
#include "widgets/common/theme.h"
#include "widgets/video/video_view.h"

namespace murmr {

PairScreens::PairScreens(QWidget* parent) : QWidget(parent) {
    for (Screens& pair : m_pairs) {
        for (VideoView*& screen : pair.views) {
            screen = new VideoView(this);
            screen->setFocusPolicy(Qt::NoFocus);
            pair.group.add(screen);
        }
    }
}

void PairScreens::prepareNext(const coding::Footage& footage) {
    Screens& waiting = m_pairs.at(1 - m_shown);
    waiting.group.follow({.from = footage.span.start, .bounds = footage.span});
    for (int person = 0; person < 2; ++person) {
        const Member member{.media = footage.media.at(person)};
        waiting.views.at(person)->setPerson(pseudonymOf(person), personColour(person), &member);
    }
}

void PairScreens::showNext() {
    follow({.from = view(0).frameTime()});
    m_shown = 1 - m_shown;
    placeViews();
}

void PairScreens::resizeEvent(QResizeEvent* /*event*/) {
    placeViews();
}

void PairScreens::placeViews() {
    const QSize each((width() - spacing::medium) / 2, height() - 1);
    for (int person = 0; person < 2; ++person) {
        m_pairs.at(m_shown).views.at(person)->setGeometry(
            {QPoint(person * (width() - each.width()), 1), each});
        // A view decodes only while some of it is in sight: here one pixel of a corner, which shows no video.
        m_pairs.at(1 - m_shown)
            .views.at(person)
            ->setGeometry({QPoint(person == 0 ? 1 - each.width() : width() - 1, 1 - each.height()), each});
    }
}

QString pseudonymOf(int person) {
    return Text::tr("Person %1").arg(person + 1);
}

} // namespace murmr
