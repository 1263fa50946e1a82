#include "widgets/timeline/metric_plot.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/timeline/time_gestures.h"

#include <QLocale>

namespace murmr {
namespace {

constexpr double readoutWidth = 80;

QColor curveColour(const Curve& curve) {
    return faded(curve.colour.isValid() ? curve.colour : theme().accent, curve.isFaint ? 0.35 : 1);
}

} // namespace

MetricPlot::MetricPlot(Selection& selection, TimeAxis& axis, QWidget* parent)
    : TimePlot(axis, parent), m_selection(selection), m_axis(axis) {
    setAccessibleName(tr("Plot over time"));
    new TimeGestures(viewport(), selection, axis);
    connect(&selection, &Selection::pairChanged, this, [this] {
        if (!std::holds_alternative<Metric>(m_measure)) {
            rebuild();
        }
    });
}

void MetricPlot::setMeasure(Measure measure) {
    m_measure = measure;
    rebuild();
}

void MetricPlot::rebuild() {
    m_curves = curvesOf(m_selection, m_measure);
    std::vector<PlotLine> lines;
    for (const Curve& curve : m_curves) {
        // Only hairlines are quick to draw by the thousand.
        const bool isThin = curve.isFaint || curve.values.size() > 300;
        PlotLine& line = lines.emplace_back(PlotLine{QPen(curveColour(curve), isThin ? 0 : 1.8)});
        for (Time time = curve.first; const double value : curve.values) {
            line.points.emplace_back(toSeconds(std::exchange(time, time + curve.step)), value);
        }
    }
    const bool isShare =
        std::holds_alternative<Metric>(m_measure) || m_measure == Measure(PersonalMeasure::Centrality);
    setLines(std::move(lines), isShare ? 1 : 0);
}

void MetricPlot::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    paintCursor(*painter, viewport()->rect(), m_selection, m_axis);

    // The values at the playhead, which also say which colour is whose.
    const auto shown = static_cast<double>(std::ranges::count(m_curves, false, &Curve::isFaint));
    const double lineHeight = fontMetrics().height();
    QRectF line(spacing::small, viewport()->height() / 2.0 - lineHeight * shown, readoutWidth, lineHeight);
    for (const Curve& curve : m_curves) {
        if (curve.isFaint) {
            continue;
        }
        const double value = curve.valueAt(m_selection.playhead());
        painter->setFont(scaledFont(font(), 0.85));
        paintLine(*painter, line, curve.name, theme().mutedText);
        painter->setFont(scaledFont(font(), 1.05, QFont::DemiBold));
        paintLine(*painter, line.translated(0, lineHeight - 1),
                  isKnown(value) ? QLocale().toString(value, 'f', 2) : "–", curveColour(curve));
        line.translate(0, 2 * lineHeight);
    }
}

} // namespace murmr
