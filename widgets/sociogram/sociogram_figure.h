#pragma once

#include "core/project/run.h"
#include "widgets/common/theme.h"

#include <QPainter>

namespace murmr {

/// One sociogram laid out in a rectangle. It paints to any device, and says what lies under a point.
/// People stand on a circle; a line's width is its weight, and a person's size their centrality.
class SociogramFigure {
public:
    /// `fullWeight` is the weight of the widest line.
    SociogramFigure(const SessionResult& session, Channel channel, std::size_t span, double fullWeight,
                    const QRectF& area);

    void paint(QPainter& painter, const Theme& colours, std::optional<Pair> selected,
               std::optional<Pair> hovered) const;

    QLineF lineOf(Pair pair) const { return {m_centres[pair.a], m_centres[pair.b]}; }
    std::optional<int> personAt(QPointF point) const;
    std::optional<Pair> pairAt(QPointF point) const;

    double widestLine() const { return m_widestLine; }
    /// The pair's weights, such as “A → B 12 s” and “B → A 3.5 s”.
    QStringList describe(Pair pair) const;
    QString describe(int person) const;

private:
    double radiusOf(int person) const;
    void paintEdge(QPainter& painter, int source, int target, const QColor& colour) const;
    void paintPerson(QPainter& painter, int person, const Theme& colours) const;

    const QStringList& m_people;
    Channel m_channel;
    Graph m_graph;
    const GraphMetrics& m_metrics;
    double m_fullWeight;
    QRectF m_area;
    bool m_hasLongNames;
    double m_largestRadius = 0;
    double m_widestLine = 0;
    std::vector<QPointF> m_centres;
};

/// With its unit; the fused channel has none.
QString weightText(double weight, Channel channel);

} // namespace murmr
