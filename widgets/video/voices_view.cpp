#include "widgets/video/voices_view.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/video/tiling.h"
#include "widgets/video/transport_icons.h"

namespace murmr {

VoicesView::VoicesView(const Selection& selection, QWidget* parent)
    : QWidget(parent), m_selection(selection) {
    setAccessibleName(tr("Who speaks"));
    connect(&selection, &Selection::playheadMoved, this, &VoicesView::listen);
    connect(&selection, &Selection::streamsChanged, this, [this] {
        setAccessibleDescription(message());
        listen();
        update();
    });
}

QString VoicesView::message() const {
    if (m_selection.streams() == nullptr) {
        return {};
    }
    const auto hasMedia = [](const Member& member) { return !member.media.empty(); };
    return std::ranges::any_of(m_selection.streams()->members, hasMedia)
               ? tr("This session has sound, but no video. Press Space to listen.")
               : tr("This session has no video or sound. Space still plays it in the other views.");
}

void VoicesView::listen() {
    std::vector<bool> speakers;
    if (const Session* streams = m_selection.streams()) {
        for (const Member& member : streams->members) {
            speakers.push_back(member.speech.contains(m_selection.playhead()));
        }
    }
    if (std::exchange(m_speakers, speakers) != speakers) {
        update();
    }
}

void VoicesView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    constexpr int largestCell = 84;
    const int people = static_cast<int>(m_speakers.size());
    const int hintHeight = 3 * fontMetrics().height() + spacing::medium;
    QRect room({}, QSize(width(), height() - hintHeight)
                       .boundedTo({people * (largestCell + spacing::small), (people + 3) / 4 * largestCell}));
    room.moveCenter(rect().center() - QPoint(0, hintHeight / 2));
    paintHint(painter, QRect(0, room.bottom(), width(), hintHeight), message());
    for (int person = 0; const QRect& cell : tilesFor(people, 0, 1, room)) {
        paintPerson(painter, person++, cell);
    }
}

void VoicesView::paintPerson(QPainter& painter, int person, const QRectF& cell) const {
    const bool isSpeaking = m_speakers[person];
    painter.setFont(
        scaledFont(font(), cell.width() < 60 ? 0.8 : 1, isSpeaking ? QFont::DemiBold : QFont::Normal));
    const QRectF label(cell.bottomLeft() - QPointF(0, painter.fontMetrics().height()), cell.bottomRight());
    const double halo = (cell.height() - label.height()) / 2;
    const QPointF centre(cell.center().x(), cell.top() + halo);
    const QColor colour = personColour(person);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colour, isSpeaking ? 0.3 : 0));
    painter.drawEllipse(centre, halo, halo);
    painter.setBrush(faded(colour, isSpeaking ? 1 : 0.55));
    painter.drawEllipse(centre, 0.76 * halo, 0.76 * halo);
    if (isSpeaking) {
        const QPointF reach(0.45 * halo, 0.45 * halo);
        paintGlyph(painter, Glyph::Sound, {centre - reach, centre + reach}, inkOn(colour));
    }
    paintLine(painter, label, m_selection.session()->people[person],
              isSpeaking ? theme().text : theme().mutedText, Qt::AlignHCenter);
}

} // namespace murmr
