#pragma once

#include "widgets/timeline/session_lanes.h"

#include <set>

namespace murmr {

/// The current session's lanes, of the kinds that the user has chosen.
class LanesView : public LaneArea {
    Q_OBJECT

public:
    LanesView(Document& document, Selection& selection, QWidget* parent = nullptr);

    bool isShown(LaneKind kind) const { return m_kinds.contains(kind); }
    /// Is remembered for the next start.
    void setShown(LaneKind kind, bool isShown);
    /// The span that playback repeats, which gets a bar along the top.
    void setLoop(std::optional<Interval> loop);
    /// In the viewport.
    QRectF cellOf(int pair, int window) const;
    /// Where the first lane of a kind is; empty if there is none.
    QRectF firstLaneOf(LaneKind kind) const;

    /// Asks for a note on the brush or the current window.
    void addNote();

protected:
    void paintOverlay(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void listLanes();
    int laneOfPair(int pair) const { return m_firstLanes.at(LaneKind::Clusters) + pair; }
    /// Empty text deletes the note. A note that the document does not have yet is added.
    void editNote(const Note& note);

    Document& m_document;
    Selection& m_selection;
    std::set<LaneKind> m_kinds;
    std::optional<Interval> m_loop;
    std::map<LaneKind, int> m_firstLanes;
};

} // namespace murmr
