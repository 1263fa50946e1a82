#include "widgets/charts/chart_view.h"

#include "core/base/text.h"
#include "core/temporal/results/pattern_names.h"
#include "widgets/charts/chart_canvas.h"
#include "widgets/charts/heat_map.h"
#include "widgets/common/controls.h"
#include "widgets/common/figure_menu.h"
#include "widgets/common/theme.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QChart>
#include <QHorizontalBarSeries>
#include <QValueAxis>

namespace murmr {
namespace {

constexpr double barGroupWidth = 0.75;

QColor seriesColour(const Chart& chart, std::size_t series) {
    const auto cluster = chart.series[series].cluster;
    return cluster ? patternColour(*cluster) : categoryColour(static_cast<int>(series));
}

/// Unlike the legend of Qt Charts, it wraps.
QLabel* legendOf(const Chart& chart) {
    QStringList keys;
    for (const ChartSeries& series : chart.series) {
        keys << QString("<nobr><font color='%1'>●</font> %2</nobr>")
                    .arg(seriesColour(chart, keys.size()).name(), series.name.toHtmlEscaped());
    }
    QLabel* legend = paragraph();
    legend->setTextFormat(Qt::RichText);
    legend->setText(keys.join(" &nbsp; "));
    legend->setFont(scaledFont(legend->font(), 0.88));
    return legend;
}

/// Qt Charts stacks categories from the bottom, and we read from the top.
Chart upsideDown(Chart chart) {
    std::ranges::reverse(chart.categories);
    for (ChartSeries& series : chart.series) {
        for (auto* values : {&series.values, &series.low, &series.high}) {
            std::ranges::reverse(*values);
        }
    }
    return chart;
}

/// Bars lie sideways, so that long names stay readable.
class SeriesChart : public ChartCanvas {
public:
    explicit SeriesChart(const Chart& chart)
        : m_chart(chart.kind == Chart::Kind::Bars ? upsideDown(chart) : chart) {
        const auto bars = static_cast<int>(m_chart.categories.size());
        setMinimumSize(260,
                       std::max(m_chart.title.isEmpty() ? 140 : 230,
                                90 + bars * std::max(18, 7 * static_cast<int>(m_chart.series.size()) + 6)));
        SeriesChart::rebuild();
    }

protected:
    void rebuild() override {
        clear();
        chart().setMargins({0, 0, spacing::large, 0});
        if (m_chart.kind == Chart::Kind::Bars) {
            addBars();
        } else {
            addLines();
        }
    }

    /// Qt Charts has no error bars.
    void drawForeground(QPainter* painter, const QRectF& /*exposed*/) override {
        const auto count = static_cast<double>(m_chart.series.size());
        for (std::size_t index = 0; index < m_chart.series.size() && !chart().series().isEmpty(); ++index) {
            const ChartSeries& series = m_chart.series[index];
            const bool isBar = m_chart.kind == Chart::Kind::Bars;
            painter->setPen(isBar ? QPen(theme().text, 1.2)
                                  : QPen(faded(seriesColour(m_chart, index), 0.45), 2));
            for (std::size_t i = 0; i < series.low.size(); ++i) {
                const double across = static_cast<double>(i) +
                                      barGroupWidth * (0.5 - (static_cast<double>(index) + 0.5) / count);
                const auto at = [&](double value) {
                    return chart().mapToPosition(isBar ? QPointF(value, across)
                                                       : QPointF(m_chart.x[i], value));
                };
                if (isKnown(series.low[i] + series.high[i])) {
                    painter->drawLine(at(series.low[i]), at(series.high[i]));
                }
            }
        }
    }

private:
    static QValueAxis* axisFor(const std::vector<double>& values, bool startsAtZero) {
        double low = startsAtZero ? 0 : unknown;
        double high = low;
        for (const double value : values) {
            low = std::fmin(low, value);
            high = std::fmax(high, value);
        }
        low = isKnown(low) ? low : 0;
        auto* axis = new QValueAxis;
        axis->setRange(low, high > low ? high : low + 1);
        axis->setLabelFormat("%.4g");
        return axis;
    }

    QValueAxis* valueAxis(bool startsAtZero) const {
        std::vector<double> all;
        for (const ChartSeries& series : m_chart.series) {
            for (const auto* values : {&series.values, &series.low, &series.high}) {
                all.insert(all.end(), values->begin(), values->end());
            }
        }
        return axisFor(all, startsAtZero);
    }

    void addBars() {
        auto* bars = new QHorizontalBarSeries;
        bars->setBarWidth(barGroupWidth);
        for (std::size_t index = 0; const ChartSeries& series : m_chart.series) {
            // Unlike append(), insert() does not adopt it.
            auto* set = new QBarSet({}, bars);
            for (const double value : series.values) {
                set->append(isKnown(value) ? value : 0);
            }
            set->setColor(seriesColour(m_chart, index++));
            set->setBorderColor(theme().surface);
            bars->insert(0, set);
        }
        auto* names = new QBarCategoryAxis;
        for (const QString& category : m_chart.categories) {
            const bool hasValue = std::ranges::any_of(m_chart.series, [&](const ChartSeries& series) {
                return isKnown(series.values.at(names->count()));
            });
            const QString name = fontMetrics().elidedText(category, Qt::ElideRight, 260);
            // The axis drops duplicate names, so an HTML comment makes each one unique.
            names->append((hasValue ? name : Text::tr("%1 (no data)").arg(name)).toHtmlEscaped() +
                          QString("<!--%1-->").arg(names->count()));
        }

        names->setGridLineVisible(false);
        QValueAxis* values = valueAxis(true);
        const std::pair range(values->min(), values->max());
        chart().addSeries(bars);
        addAxis(names, Qt::AlignLeft);
        addAxis(values, Qt::AlignBottom, m_chart.valueTitle);
        bars->attachAxis(names);
        bars->attachAxis(values);
        values->setRange(range.first, range.second);
        values->applyNiceNumbers();
    }

    void addLines() {
        QValueAxis* across = axisFor(m_chart.x, false);
        QValueAxis* values = valueAxis(false);
        addAxis(across, Qt::AlignBottom, m_chart.xTitle);
        addAxis(values, Qt::AlignLeft, m_chart.valueTitle);
        for (std::size_t index = 0; const ChartSeries& series : m_chart.series) {
            PlotLine line{QPen(seriesColour(m_chart, index++), 2)};
            std::ranges::transform(m_chart.x, series.values, std::back_inserter(line.points),
                                   [](double x, double y) { return QPointF(x, y); });
            addLine(line);
        }
        if (std::ranges::all_of(m_chart.x, [](double x) { return x == std::round(x); }) &&
            across->max() - across->min() < 12) {
            across->setTickCount(qRound(across->max() - across->min()) + 1);
        } else {
            across->applyNiceNumbers();
        }
        values->applyNiceNumbers();
    }

    Chart m_chart;
};

} // namespace

QWidget* makeChartView(Chart chart) {
    std::ranges::transform(chart.categories, chart.categories.begin(), patternTitle);
    for (ChartSeries& series : chart.series) {
        series.name = patternTitle(series.name);
    }
    auto* view = new QWidget;
    view->setAccessibleName(chart.title);
    auto* layout = new QVBoxLayout(view);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    if (!chart.title.isEmpty()) {
        layout->addWidget(paragraph(chart.title, "heading"));
    }
    if (chart.kind != Chart::Kind::HeatMap && chart.series.size() > 1) {
        layout->addWidget(legendOf(chart));
    }
    layout->addWidget(chart.kind == Chart::Kind::HeatMap ? static_cast<QWidget*>(new HeatMap(chart))
                                                         : new SeriesChart(chart),
                      1);
    offerAsFigure(view);
    return view;
}

} // namespace murmr
