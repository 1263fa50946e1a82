#pragma once

#include "widgets/common/time_axis.h"
#include "widgets/model/selection.h"

#include <QAbstractScrollArea>

namespace murmr {

/// A lane of patterns for each pair, and below them a lane of speech for each person.
/// A window is drawn over the stretch in which it is the current one.
class LanesView : public QAbstractScrollArea {
    Q_OBJECT

public:
    LanesView(Selection& selection, TimeAxis& axis, QWidget* parent = nullptr);

    /// In the viewport.
    QRectF cellOf(int pair, int window) const;

    QSize sizeHint() const override;

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    int pairCount() const { return static_cast<int>(m_selection.pairs().size()); }
    int speakerCount() const;
    double pairHeight() const;
    QRectF pairLane(int pair) const;
    QRectF speechLane(int person) const;
    std::optional<int> pairAt(QPointF point) const;
    Interval stretchOf(int window) const;

    void fitScrollBar();
    void revealPair();
    void paintPair(QPainter& painter, int pair) const;
    void paintSpeech(QPainter& painter, int person) const;
    QString toolTipAt(QPointF point) const;

    Selection& m_selection;
    TimeAxis& m_axis;
};

} // namespace murmr
