#include "core/statistics/tables/results.h"

#include "core/temporal/results/pattern_names.h"

#include <algorithm>
#include <numeric>

namespace murmr::stats {
namespace {

std::vector<double> placesOfLongest(const std::vector<ChartSeries>& series) {
    std::vector<double> places;
    for (const ChartSeries& one : series) {
        places.resize(std::max(places.size(), one.values.size()));
    }
    std::iota(places.begin(), places.end(), 0);
    return places;
}

} // namespace

StatisticResult resultWith(const QString& columns) {
    return {{splitList(columns), {}}, {}, {}};
}

void remarkOn(StatisticResult& result, const QString& sentence, const QStringList& names) {
    constexpr qsizetype mostNames = 30;
    QStringList shown = names.mid(0, mostNames);
    std::ranges::transform(shown, shown.begin(), patternTitle);
    const QString first = shown.join(", ");
    if (names.size() > mostNames) {
        result.remarks << sentence.arg(
            Text::tr("%1 and %2 more").arg(first, QString::number(names.size() - mostNames)));
    } else if (!names.isEmpty()) {
        result.remarks << sentence.arg(first);
    }
}

Chart barChart(const QString& title, const QString& valueTitle, const QStringList& categories,
               std::vector<ChartSeries> series) {
    return {Chart::Kind::Bars, title, {}, valueTitle, categories, {}, std::move(series)};
}

Chart heatMap(const QString& title, const QString& valueTitle, const QStringList& categories,
              std::vector<ChartSeries> series) {
    return {Chart::Kind::HeatMap, title, {}, valueTitle, categories, {}, std::move(series)};
}

Chart lineChart(const QString& title, const QString& valueTitle, const QString& xTitle, std::vector<double> x,
                std::vector<ChartSeries> series) {
    for (ChartSeries& one : series) {
        one.values.resize(x.size(), unknown);
    }
    return {Chart::Kind::Lines, title, xTitle, valueTitle, {}, std::move(x), std::move(series)};
}

Chart sessionChart(const Run& run, const QString& title, const QString& valueTitle,
                   std::vector<ChartSeries> series) {
    constexpr std::size_t mostNamedSessions = 24;
    if (run.sessions.size() <= mostNamedSessions) {
        Chart chart = barChart(title, valueTitle, {}, std::move(series));
        for (const SessionResult& session : run.sessions) {
            chart.categories << session.entry.name();
        }
        return chart;
    }
    for (ChartSeries& one : series) {
        std::erase_if(one.values, std::not_fn(isKnown));
        std::ranges::sort(one.values);
    }
    std::vector<double> ranks = placesOfLongest(series);
    std::iota(ranks.begin(), ranks.end(), 1);
    return lineChart(title, valueTitle, Text::tr("Sessions, from lowest to highest"), std::move(ranks),
                     std::move(series));
}

Chart windowChart(const Run& run, const QString& title, const QString& valueTitle,
                  std::vector<ChartSeries> series) {
    std::vector<double> minutes = placesOfLongest(series);
    for (double& place : minutes) {
        place = (toSeconds(run.settings.skip) + place * toSeconds(run.settings.stride)) / 60;
    }
    return lineChart(title, valueTitle, Text::tr("Start of the window (min)"), std::move(minutes),
                     std::move(series));
}

void addCategory(Chart& chart, const QString& name, const std::vector<double>& values) {
    chart.categories << name;
    for (std::size_t i = 0; i < values.size(); ++i) {
        chart.series.at(i).values.push_back(values[i]);
    }
}

void appendPoint(ChartSeries& series, double value, double low, double high) {
    series.values.push_back(value);
    series.low.push_back(low);
    series.high.push_back(high);
}

} // namespace murmr::stats
