#pragma once

#include "core/base/text.h"
#include "core/statistics/tables/statistic.h"

// Short ways to fill a StatisticResult.

namespace murmr::stats {

using Row = std::vector<Cell>;

/// The value is a number, a Time, text, a cell, or a range of those.
template <typename Value>
void appendCells(Row& row, const Value& value) {
    if constexpr (std::is_arithmetic_v<Value>) {
        row.emplace_back(static_cast<double>(value));
    } else if constexpr (std::is_same_v<Value, Time>) {
        row.emplace_back(toSeconds(value));
    } else if constexpr (std::is_constructible_v<Cell, Value>) {
        row.emplace_back(value);
    } else {
        for (const auto& item : value) {
            appendCells(row, item);
        }
    }
}

template <typename... Values>
Row rowOf(const Values&... values) {
    Row row;
    (appendCells(row, values), ...);
    return row;
}

template <typename... Values>
void addRow(StatisticResult& result, const Values&... values) {
    result.table.rows.push_back(rowOf(values...));
}

/// An empty result with the columns between the commas.
StatisticResult resultWith(const QString& columns);

/// Adds the sentence with the names in place of %1, unless there are none. A long list is cut short.
void remarkOn(StatisticResult& result, const QString& sentence, const QStringList& names);

Chart barChart(const QString& title, const QString& valueTitle, const QStringList& categories = {},
               std::vector<ChartSeries> series = {});
Chart heatMap(const QString& title, const QString& valueTitle, const QStringList& categories = {},
              std::vector<ChartSeries> series = {});
Chart lineChart(const QString& title, const QString& valueTitle, const QString& xTitle,
                std::vector<double> x = {}, std::vector<ChartSeries> series = {});

/// Of series with a value per session: named bars for a few sessions, and each series in rising order for
/// many.
Chart sessionChart(const Run& run, const QString& title, const QString& valueTitle,
                   std::vector<ChartSeries> series);

/// Of series with a value per window, from the start of a session.
Chart windowChart(const Run& run, const QString& title, const QString& valueTitle,
                  std::vector<ChartSeries> series);

/// With one value for each series.
void addCategory(Chart& chart, const QString& name, const std::vector<double>& values);
void appendPoint(ChartSeries& series, double value, double low, double high);

} // namespace murmr::stats
