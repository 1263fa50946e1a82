#pragma once

#include "widgets/model/selection.h"
#include "widgets/sociogram/graph_figure.h"

#include <QWidget>

namespace murmr {

/// A sociogram with its legend and figures. A click on an edge selects its pair and channel; in the whole
/// session it also goes to the window where that edge is strongest.
class SociogramView : public QWidget {
    Q_OBJECT

public:
    /// The focus is the brush, or else the current window.
    enum class Scope { Session, Focus };
    enum class Drawing { BySize, Ring, Matrix };

    /// With a channel of its own it is one of several small ones; without, it shows the selected channel.
    SociogramView(Selection& selection, Scope scope, std::optional<Channel> channel = {},
                  QWidget* parent = nullptr);

    void setDrawing(Drawing drawing);
    bool isMatrix() const;
    /// Empty where there is no graph to show.
    std::optional<ShownGraph> graph() const;
    std::unique_ptr<GraphFigure> figure() const;
    QString caption() const;

    QSize minimumSizeHint() const override { return m_channel ? QSize(70, 90) : QSize(150, 170); }

Q_SIGNALS:
    void edgeClicked();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    Channel channel() const { return m_channel.value_or(m_selection.channel()); }
    const GraphSeries* series() const;
    int lineHeight() const;
    void rescale();
    void paintFooter(QPainter& painter, const ShownGraph& shown, const GraphFigure& drawn) const;

    Selection& m_selection;
    Scope m_scope;
    std::optional<Channel> m_channel;
    Drawing m_drawing = Drawing::BySize;
    double m_fullWeight = 0;
    std::optional<Pair> m_hovered;
};

} // namespace murmr
