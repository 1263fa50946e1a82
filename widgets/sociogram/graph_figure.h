#pragma once

#include "core/structure/structure.h"
#include "widgets/common/theme.h"

#include <QPainter>

namespace murmr {

/// A group of more people is drawn as a matrix.
inline constexpr int largestRing = 8;

/// One sociogram, with what is needed to draw it.
struct ShownGraph {
    QStringList people;
    Channel channel = Channel::Conversation;
    Graph graph;
    GraphMetrics metrics;
    /// The weight of the widest line or the darkest cell.
    double fullWeight = 0;

    /// The pair's weights, such as “A → B: 12 s” and “B → A: 3.5 s”.
    QStringList describe(Pair pair) const;
    QString describe(int person) const;
    /// Only the fused graph has any, and only where the group falls into two or more.
    std::vector<std::vector<int>> subgroups() const;
};

/// A sociogram laid out in a rectangle. It paints to any device, and says what lies under a point.
class GraphFigure {
public:
    virtual ~GraphFigure() = default;

    virtual void paint(QPainter& painter, const Theme& colours, std::optional<Pair> selected,
                       std::optional<Pair> hovered) const = 0;
    /// A small mark of the full weight, for the legend.
    virtual void paintSample(QPainter& painter, const Theme& colours, const QRectF& room) const = 0;
    virtual QPointF placeOf(Pair pair) const = 0;
    virtual std::optional<Pair> pairAt(QPointF point) const = 0;
    virtual std::optional<int> personAt(QPointF point) const = 0;
};

/// People stand on a circle. A line's width is its weight, and a person's size their centrality.
std::unique_ptr<GraphFigure> makeRingFigure(ShownGraph shown, const QRectF& area);
/// A row per source and a column per target, for groups whose lines would tangle.
std::unique_ptr<GraphFigure> makeMatrixFigure(ShownGraph shown, const QRectF& area);

/// The tooltip of the person or the pair under a point of the graph's figure.
QString toolTipAt(QPointF point, const GraphFigure& figure, const ShownGraph& shown);

/// The largest known weight, or zero.
double heaviestOf(std::span<const Edge> edges);
/// With its unit; the fused channel has none.
QString weightText(double weight, Channel channel);
/// ▲ or ▼ for each person whose centrality is a standard deviation or more from the group's mean.
QStringList tierMarks(const GraphMetrics& metrics);

} // namespace murmr
