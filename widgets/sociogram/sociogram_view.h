#pragma once

#include "widgets/model/selection.h"
#include "widgets/sociogram/sociogram_figure.h"

#include <QWidget>

namespace murmr {

/// The selected channel's sociogram, with its legend and figures. A click on an edge selects its pair; in the
/// whole session it also goes to the window where that edge is strongest.
class SociogramView : public QWidget {
    Q_OBJECT

public:
    enum class Scope { Session, Window };

    SociogramView(Selection& selection, Scope scope, QWidget* parent = nullptr);

    /// Empty where there is no graph to show.
    std::optional<SociogramFigure> figure() const;
    QString caption() const;

    QSize minimumSizeHint() const override { return {150, 190}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    const GraphSeries* series() const;
    std::size_t span() const;
    int lineHeight() const;
    void rescale();
    void paintFooter(QPainter& painter, const SociogramFigure& shown) const;

    Selection& m_selection;
    Scope m_scope;
    double m_fullWeight = 0;
    std::optional<Pair> m_hovered;
};

} // namespace murmr
