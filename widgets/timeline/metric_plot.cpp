#include "widgets/timeline/metric_plot.h"

#include "widgets/common/parts.h"
#include "widgets/common/theme.h"
#include "widgets/timeline/time_gestures.h"

#include <QChart>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QValueAxis>

namespace murmr {
namespace {

constexpr double plotPadding = 9;
constexpr double readoutWidth = 76;

QColor colourOf(const Curve& curve) {
    return faded(curve.colour.isValid() ? curve.colour : theme().accent, curve.isFaint ? 0.35 : 1);
}

} // namespace

MetricPlot::MetricPlot(Selection& selection, TimeAxis& axis, QWidget* parent)
    : QGraphicsView(parent), m_selection(selection), m_axis(axis), m_chart(new QChart),
      m_timeAxis(new QValueAxis), m_valueAxis(new QValueAxis) {
    setAccessibleName(tr("Plot of a metric over time"));
    setScene(new QGraphicsScene(this));
    scene()->addItem(m_chart);
    setRenderHint(QPainter::Antialiasing);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setFocusPolicy(Qt::NoFocus);

    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->setLocalizeNumbers(true);
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->setMargins({});
    m_chart->addAxis(m_timeAxis, Qt::AlignBottom);
    m_chart->addAxis(m_valueAxis, Qt::AlignLeft);
    m_timeAxis->hide();
    m_valueAxis->setLineVisible(false);
    m_valueAxis->setTruncateLabels(false);
    m_valueAxis->setTickCount(3);
    m_valueAxis->setLabelFormat("%.3g");
    m_valueAxis->setLabelsFont(scaledFont(font(), 0.85));

    new TimeGestures(viewport(), selection, axis);
    connect(&axis, &TimeAxis::changed, this, &MetricPlot::followAxis);
    connect(&selection, &Selection::pairChanged, this, [this] {
        if (std::holds_alternative<PersonalMeasure>(m_measure)) {
            rebuild();
        }
    });
}

void MetricPlot::setMeasure(Measure measure) {
    m_measure = measure;
    rebuild();
}

double MetricPlot::xOf(Time time) const {
    return m_chart->mapToPosition({toSeconds(time), 0}).x();
}

void MetricPlot::rebuild() {
    m_chart->removeAllSeries();
    m_curves.clear();
    const SessionResult* session = m_selection.session();
    if (session != nullptr && session->structure.graphs.contains(m_selection.channel())) {
        m_curves = curvesOf(*session, m_selection.channel(), m_measure, m_selection.pair());
    }
    for (const Curve& curve : m_curves) {
        addCurve(curve);
    }
    const bool isSeconds =
        m_measure == Measure(PersonalMeasure::PairWeight) && m_selection.channel() != Channel::Fused;
    m_valueAxis->setRange(0, isSeconds && session != nullptr ? toSeconds(m_selection.run()->settings.window)
                                                             : 1);
    m_valueAxis->setLabelsColor(theme().mutedText);
    m_valueAxis->setGridLineColor(faded(theme().border, 0.7));
    followAxis();
}

void MetricPlot::addCurve(const Curve& curve) {
    const auto windows = m_selection.session()->structure.windows();
    QList<QPointF> points;
    // A series cannot hold a gap, so each unbroken stretch is one.
    for (std::size_t window = 0; window <= windows.size(); ++window) {
        if (window < windows.size() && isKnown(curve.values[window])) {
            points.emplace_back(toSeconds(windows[window].middle()), curve.values[window]);
        } else if (!points.isEmpty()) {
            auto* series = new QLineSeries;
            series->setPen(
                QPen(colourOf(curve), curve.isFaint ? 1 : 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            series->setPointsVisible(points.size() == 1);
            series->setMarkerSize(2);
            series->replace(std::exchange(points, {}));
            m_chart->addSeries(series);
            series->attachAxis(m_timeAxis);
            series->attachAxis(m_valueAxis);
        }
    }
}

void MetricPlot::followAxis() {
    setSceneRect(viewport()->rect());
    m_chart->resize(viewport()->size());
    m_chart->setPlotArea(
        {QPointF(m_axis.left(), plotPadding), QPointF(m_axis.right(), viewport()->height() - plotPadding)});
    m_timeAxis->setRange(toSeconds(m_axis.visible().start), toSeconds(m_axis.visible().end));
}

void MetricPlot::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    followAxis();
}

void MetricPlot::changeEvent(QEvent* event) {
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        rebuild();
    }
}

void MetricPlot::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    paintCursor(*painter, viewport()->rect(), m_selection, m_axis);

    // The values at the playhead, which also say which colour is whose.
    const auto shown = std::ranges::count(m_curves, false, &Curve::isFaint);
    const double lineHeight = fontMetrics().height();
    QRectF line(spacing::small, (viewport()->height() - 2 * lineHeight * static_cast<double>(shown)) / 2,
                readoutWidth, lineHeight);
    for (const Curve& curve : m_curves) {
        if (curve.isFaint) {
            continue;
        }
        const double value = curve.values[m_selection.window()];
        painter->setFont(scaledFont(font(), 0.85));
        paintLine(*painter, line, std::holds_alternative<Metric>(m_measure) ? tr("This window") : curve.name,
                  theme().mutedText);
        painter->setFont(scaledFont(font(), 1.05, QFont::DemiBold));
        paintLine(*painter, line.translated(0, lineHeight - 1),
                  isKnown(value) ? QLocale().toString(value, 'f', 2) : "–", colourOf(curve));
        line.translate(0, 2 * lineHeight);
    }
}

} // namespace murmr
