#pragma once

#include "core/project/project.h"

#include <functional>
#include <variant>

// The analyses that read a finished run. Each gives one table, which is also its export, and its charts.

namespace murmr {

/// A number, which may be unknown, or text.
using Cell = std::variant<double, QString>;

struct ResultTable {
    /// The names in the export.
    QStringList columns;
    std::vector<std::vector<Cell>> rows;
};

struct ChartSeries {
    QString name;
    /// One per category, or per `x`. Unknown ones are left out.
    std::vector<double> values;
    /// An interval around each value, or empty.
    std::vector<double> low;
    std::vector<double> high;
    /// A series that is a pattern takes its colour.
    std::optional<int> cluster;
};

/// What to draw, whatever draws it. All its text is translated.
struct Chart {
    /// A heat map has a row per series and a column per category.
    enum class Kind { Bars, Lines, HeatMap };

    Kind kind = Kind::Bars;
    QString title;
    QString xTitle;
    QString valueTitle;
    /// For bars and heat maps.
    QStringList categories;
    /// For lines.
    std::vector<double> x;
    std::vector<ChartSeries> series;
};

struct StatisticResult {
    ResultTable table;
    /// At most three, each readable for 100 sessions too.
    std::vector<Chart> charts;
    /// Sentences on what was left out or is undefined, and why.
    QStringList remarks;
};

struct StatisticInput {
    /// For the run's recordings.
    const Project& project;
    const Run& run;
};

struct Statistic {
    enum class Subject { Structure, Patterns };

    /// The table's name on the command line.
    QString key;
    QString title;
    /// One plain sentence on how to read it.
    QString reading;
    /// A statistic of the patterns needs a run that has them.
    Subject subject = Subject::Structure;
    /// The same for the same run, on any number of threads.
    std::function<StatisticResult(const StatisticInput&, const Job&)> compute;
    /// It is so slow that a view computes it only on request.
    bool isSlow = false;
};

/// In the order in which a reader would go through them.
std::vector<Statistic> allStatistics();

} // namespace murmr
