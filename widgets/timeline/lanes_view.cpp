#include "widgets/timeline/lanes_view.h"

#include "core/structure/window_stretch.h"
#include "widgets/common/theme.h"
#include "widgets/timeline/time_gestures.h"

#include <QInputDialog>
#include <QMouseEvent>
#include <QPainter>
#include <QSettings>

namespace murmr {
namespace {

QString laneSetting(LaneKind kind) {
    return QString("lanes/%1").arg(static_cast<int>(kind));
}

} // namespace

LanesView::LanesView(Document& document, Selection& selection, QWidget* parent)
    : LaneArea(parent), m_document(document), m_selection(selection) {
    setAccessibleName(tr("Lanes over time"));
    setToolTip(tr("Scroll to zoom. Drag with Shift to mark a span."));
    for (const LaneKind kind : allLaneKinds) {
        if (QSettings()
                .value(laneSetting(kind), kind != LaneKind::Gaze && kind != LaneKind::Coverage)
                .toBool()) {
            m_kinds.insert(kind);
        }
    }
    new TimeGestures(viewport(), selection, axis());
    connect(&selection, &Selection::sessionChanged, this, [this] {
        axis().setExtent({0s, m_selection.session() != nullptr ? m_selection.session()->duration() : 0s});
    });
    connect(&selection, &Selection::streamsChanged, this, &LanesView::listLanes);
    connect(&document, &Document::notesChanged, this, &LanesView::listLanes);
    connect(&selection, &Selection::markedChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&selection, &Selection::playheadMoved, this, [this] { axis().reveal(m_selection.playhead()); });
    connect(&selection, &Selection::pairChanged, this, [this] {
        if (m_firstLanes.contains(LaneKind::Clusters)) {
            revealLane(laneOfPair(m_selection.pairIndex()));
        }
        viewport()->update();
    });
}

void LanesView::setShown(LaneKind kind, bool isShown) {
    m_kinds.erase(kind);
    if (isShown) {
        m_kinds.insert(kind);
    }
    QSettings().setValue(laneSetting(kind), isShown);
    listLanes();
}

void LanesView::setLoop(std::optional<Interval> loop) {
    m_loop = loop;
    viewport()->update();
}

void LanesView::listLanes() {
    std::vector<Lane> all;
    m_firstLanes.clear();
    for (const LaneKind kind : allLaneKinds) {
        std::vector<Lane> lanes = m_selection.session() != nullptr && isShown(kind)
                                      ? lanesOf(kind, m_document, m_selection, axis())
                                      : std::vector<Lane>();
        if (!lanes.empty()) {
            m_firstLanes[kind] = static_cast<int>(all.size());
            std::ranges::move(lanes, std::back_inserter(all));
            all.push_back({spacing::small, spacing::medium});
        }
    }
    setLanes(std::move(all), tr("Choose what to show under Lanes."));
}

QRectF LanesView::cellOf(int pair, int window) const {
    return axis().rectOf(ownStretchOf(m_selection.session()->structure, window), laneRect(laneOfPair(pair)));
}

QRectF LanesView::firstLaneOf(LaneKind kind) const {
    return m_firstLanes.contains(kind) ? laneRect(m_firstLanes.at(kind)) : QRectF();
}

void LanesView::paintOverlay(QPainter& painter) {
    const double top = painter.clipBoundingRect().top();
    painter.setClipping(false);
    painter.fillRect(axis().rectOf(m_loop.value_or(Interval{}), QRectF(0, top - 4, width(), 3)),
                     theme().accent);
    painter.setClipping(true);
    paintCursor(painter, viewport()->rect(), m_selection, axis());
    if (m_firstLanes.contains(LaneKind::Clusters)) {
        painter.setPen(QPen(theme().text, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(axis().rectOf(m_selection.windowSpan(),
                                       laneRect(laneOfPair(m_selection.pairIndex())).adjusted(0, 1, 0, -1)));
    }
}

void LanesView::mousePressEvent(QMouseEvent* event) {
    const auto lane = laneAt(event->position());
    if (lane && event->button() == Qt::LeftButton && m_firstLanes.contains(LaneKind::Clusters) &&
        *lane >= laneOfPair(0) && *lane < laneOfPair(static_cast<int>(m_selection.pairs().size()))) {
        m_selection.selectPair(*lane - laneOfPair(0));
    }
}

void LanesView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (firstLaneOf(LaneKind::Notes).contains(event->position())) {
        if (const auto index = noteAt(m_document, m_selection, axis().timeAt(event->position().x()))) {
            editNote(m_document.notes()[*index]);
        }
    }
}

void LanesView::addNote() {
    const SessionResult& session = *m_selection.session();
    editNote({session.entry.folderName, Clock{session.origin}.toShared(m_selection.focusSpan())});
}

void LanesView::editNote(const Note& note) {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Note"));
    dialog->setLabelText(tr("A note on %1. Without text, it is deleted.")
                             .arg(spanText(Clock{-m_selection.session()->origin}.toShared(note.span))));
    dialog->setTextValue(note.text);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, note](const QString& text) {
        std::vector<Note> notes = m_document.notes();
        // By value, since the list may have been read again while the dialog was open.
        const auto edited = std::ranges::find(notes, note);
        (edited != notes.end() ? *edited : notes.emplace_back(note)).text = text.trimmed();
        std::erase_if(notes, [](const Note& kept) { return kept.text.isEmpty(); });
        if (notes != m_document.notes()) {
            m_document.changeNotes(notes, tr("Write a note"));
            setShown(LaneKind::Notes, true);
        }
    });
    dialog->open();
}

} // namespace murmr
