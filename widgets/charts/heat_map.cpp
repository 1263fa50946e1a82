#include "widgets/charts/heat_map.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QLocale>

namespace murmr {
namespace {

constexpr double slantDegrees = 35;
constexpr double slantedHeadings = 78;
constexpr double slantedLength = 130;

} // namespace

HeatMap::HeatMap(Chart chart, QWidget* parent) : QWidget(parent), m_chart(std::move(chart)) {
    setFont(scaledFont(font(), 0.86));
    for (const ChartSeries& series : m_chart.series) {
        for (const double value : series.values) {
            m_largest = std::fmax(m_largest, std::abs(value));
        }
    }
}

QSize HeatMap::minimumSizeHint() const {
    return {260, static_cast<int>(slantedHeadings) +
                     (fontMetrics().height() + 2) * static_cast<int>(m_chart.series.size() + 1)};
}

void HeatMap::paintEvent(QPaintEvent* /*event*/) {
    if (m_chart.series.empty() || m_chart.categories.isEmpty()) {
        return;
    }
    QPainter painter(this);
    const double line = fontMetrics().height();
    int nameWidth = 0;
    for (const ChartSeries& series : m_chart.series) {
        nameWidth = std::max(nameWidth, fontMetrics().horizontalAdvance(series.name) + 24);
    }
    QRectF grid = QRectF(rect()).adjusted(std::min(nameWidth, width() * 2 / 5), 0, 0, -line - 2);
    const auto columns = static_cast<double>(m_chart.categories.size());
    const bool areSlanted = std::ranges::any_of(m_chart.categories, [&](const QString& heading) {
        const QRectF room(0, 0, grid.width() / columns - 4, 3 * line);
        return !room.contains(painter.boundingRect(room, Qt::TextWordWrap, heading));
    });
    grid.adjust(0, areSlanted ? slantedHeadings : 3 * line, areSlanted ? -slantedLength / 2 : 0, 0);
    const QSizeF cell(grid.width() / columns,
                      std::min(grid.height() / static_cast<double>(m_chart.series.size()), 44.0));
    paintHeadings(painter, grid, areSlanted);

    double top = grid.top();
    for (const ChartSeries& series : m_chart.series) {
        const QRectF name(0, top, grid.left() - 16, cell.height());
        paintLine(painter, name, series.name, theme().text, Qt::AlignRight);
        if (series.cluster) {
            painter.fillRect(QRectF(name.right() + 5, top + 1, 6, cell.height() - 2),
                             patternColour(*series.cluster));
        }
        for (double left = grid.left(); const double value : series.values) {
            paintCell(painter, QRectF(QPointF(left, top), cell).adjusted(1, 1, -1, -1), value,
                      value / std::max(m_largest, 1e-12));
            left += cell.width();
        }
        top += cell.height();
    }
    paintLine(painter, QRectF(0, top + 2, grid.right(), line), m_chart.valueTitle, theme().mutedText,
              Qt::AlignRight);
}

void HeatMap::paintHeadings(QPainter& painter, const QRectF& grid, bool areSlanted) const {
    const double width = grid.width() / static_cast<double>(m_chart.categories.size());
    painter.setPen(theme().mutedText);
    for (double left = grid.left(); const QString& heading : m_chart.categories) {
        if (areSlanted) {
            painter.save();
            painter.translate(left + width / 2, grid.top() - 5);
            painter.rotate(-slantDegrees);
            paintLine(painter, QRectF(0, -10, slantedLength, 20), heading, theme().mutedText);
            painter.restore();
        } else {
            painter.drawText(QRectF(left, 0, width, grid.top() - 2),
                             Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap, heading);
        }
        left += width;
    }
}

void HeatMap::paintCell(QPainter& painter, const QRectF& cell, double value, double strength) const {
    if (!isKnown(value)) {
        painter.fillRect(cell, missingDataBrush());
        return;
    }
    const QColor colour = divergingColour(strength);
    painter.fillRect(cell, colour);
    const int decimals = m_largest < 10 ? 2 : 0;
    const bool showsAsZero = std::abs(value) < 0.5 * std::pow(10, -decimals);
    const QString text = QLocale().toString(showsAsZero ? 0 : value, 'f', decimals);
    if (fontMetrics().horizontalAdvance(text) + 2 < cell.width()) {
        paintLine(painter, cell, text, inkOn(colour), Qt::AlignHCenter);
    }
}

} // namespace murmr
