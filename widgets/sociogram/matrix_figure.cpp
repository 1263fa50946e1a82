#include "widgets/common/controls.h"
#include "widgets/common/initials.h"
#include "widgets/sociogram/graph_figure.h"

namespace murmr {
namespace {

class MatrixFigure : public GraphFigure {
public:
    MatrixFigure(ShownGraph shown, const QRectF& area) : m_shown(std::move(shown)) {
        // A row and a column more, for the names.
        const double side = std::max(std::min(area.width(), area.height()) - 4, 20.0);
        m_cell = std::min(side / (m_shown.graph.size + 1.6), 44.0);
        const double whole = m_cell * (m_shown.graph.size + 1.6);
        m_corner = area.center() + QPointF(1.6 * m_cell - whole / 2, 1.3 * m_cell - whole / 2);
    }

    void paint(QPainter& painter, const Theme& colours, std::optional<Pair> selected,
               std::optional<Pair> hovered) const override {
        painter.save();
        painter.setFont(scaledFont(painter.font(), std::clamp(m_cell / 19, 0.55, 0.95)));
        const QStringList marks = tierMarks(m_shown.metrics);
        for (int source = 0; source < m_shown.graph.size; ++source) {
            for (int target = 0; target < m_shown.graph.size; ++target) {
                paintCell(painter, colours, source, target);
            }
            for (const QRectF& heading : {cellOf(source, -1), cellOf(-1, source)}) {
                painter.fillRect(heading, personColour(source));
                painter.setPen(inkOn(personColour(source)));
                painter.drawText(heading, Qt::AlignCenter | Qt::TextDontClip,
                                 initialsOf(m_shown.people[source]));
            }
            painter.setPen(colours.text);
            painter.drawText(cellOf(source, -2), Qt::AlignRight | Qt::AlignVCenter, marks[source]);
        }
        paintSubgroups(painter, colours);
        for (const auto& marked : {hovered, selected}) {
            if (marked) {
                painter.setPen(QPen(marked == selected ? colours.text : colours.mutedText, 1.5));
                painter.drawRects({cellOf(marked->a, marked->b), cellOf(marked->b, marked->a)});
            }
        }
        painter.restore();
    }

    void paintSample(QPainter& painter, const Theme& colours, const QRectF& room) const override {
        painter.fillRect(QRectF(room.right() - 10, room.center().y() - 5, 10, 10), colours.accent);
    }

    QPointF placeOf(Pair pair) const override { return cellOf(pair.a, pair.b).center(); }

    std::optional<Pair> pairAt(QPointF point) const override {
        const auto [row, column] = cellAt(point);
        const Pair pair{std::min(row, column), std::max(row, column)};
        return pair.a >= 0 && pair.a != pair.b && pair.b < m_shown.graph.size ? std::optional(pair)
                                                                              : std::nullopt;
    }

    std::optional<int> personAt(QPointF point) const override {
        const auto [row, column] = cellAt(point);
        const int person = std::max(row, column);
        return std::min(row, column) == -1 && person >= 0 && person < m_shown.graph.size
                   ? std::optional(person)
                   : std::nullopt;
    }

private:
    QRectF cellOf(int row, int column) const {
        return {m_corner + QPointF(column, row) * m_cell, QSizeF(m_cell - 1, m_cell - 1)};
    }

    std::pair<int, int> cellAt(QPointF point) const {
        const QPointF cells = (point - m_corner) / m_cell;
        return {qFloor(cells.y()), qFloor(cells.x())};
    }

    void paintCell(QPainter& painter, const Theme& colours, int source, int target) const {
        const double weight = m_shown.graph.edge(source, target).weight;
        if (source == target) {
            return;
        }
        painter.fillRect(cellOf(source, target),
                         isKnown(weight) ? QBrush(colours.window) : missingDataBrush());
        if (weight > 0) {
            painter.fillRect(cellOf(source, target),
                             faded(colours.accent, std::clamp(weight / m_shown.fullWeight, 0.06, 1.0)));
        }
    }

    /// Each person's subgroup, as a number on the empty diagonal.
    void paintSubgroups(QPainter& painter, const Theme& colours) const {
        const auto groups = m_shown.subgroups();
        painter.setPen(colours.text);
        for (std::size_t group = 0; group < groups.size(); ++group) {
            for (const int person : groups[group]) {
                painter.drawText(cellOf(person, person), Qt::AlignCenter, QString::number(group + 1));
            }
        }
    }

    ShownGraph m_shown;
    double m_cell;
    QPointF m_corner;
};

} // namespace

std::unique_ptr<GraphFigure> makeMatrixFigure(ShownGraph shown, const QRectF& area) {
    return std::make_unique<MatrixFigure>(std::move(shown), area);
}

} // namespace murmr
