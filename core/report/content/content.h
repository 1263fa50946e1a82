#pragma once

#include "core/statistics/tables/statistic.h"

#include <QImage>

// What a report says, as plain data. All text is translated, and none is markup.

namespace murmr::report {

/// Says whose colour something has.
struct Ink {
    enum class Of { Person, Cluster, Phase, Accent };

    Of of = Of::Person;
    int index = 0;
};

struct Stretches {
    IntervalSet spans;
    Ink ink;
    /// Written on each span.
    QString label;
};

struct TimeLane {
    QString name;
    /// The rest is hatched.
    IntervalSet known;
    std::vector<Stretches> stretches;
};

struct TimeLanes {
    Interval extent;
    std::vector<TimeLane> lanes;
    /// For the legend, by cluster.
    QStringList patternNames;
};

struct PersonBar {
    QString name;
    double share = unknown;
    QString text;
};

using PersonBars = std::vector<PersonBar>;

struct Sociogram {
    QStringList people;
    Channel channel = Channel::Fused;
    Graph graph;
    GraphMetrics metrics;
};

struct WindowMap {
    const Patterns* patterns = nullptr;
};

using Drawing = std::variant<Sociogram, PersonBars, TimeLanes, Chart, WindowMap, QImage>;

struct Figure {
    /// Names its file.
    QString key;
    QString title;
    QString caption;
    Drawing drawing;
};

/// Side by side, each as wide as one of `columns`.
struct FigureRow {
    std::vector<Figure> figures;
    int columns = 1;
};

struct Paragraph {
    enum class Tone { Plain, Quiet, Caution, Heading };

    QString text;
    Tone tone = Tone::Plain;
};

struct ListItem {
    /// Such as a time or a number.
    QString lead;
    QString text;
};

using ItemList = std::vector<ListItem>;

struct Grid {
    QStringList columns;
    std::vector<QStringList> rows;
    /// The others hold numbers.
    QList<int> textColumns{0};
};

using Block = std::variant<Paragraph, ItemList, Grid, FigureRow>;
using Blocks = std::vector<Block>;

struct Section {
    QString key;
    /// Empty for the first, which has a page of its own.
    QString title;
    Blocks blocks;
};

/// Its drawings point into the Source that it was made from.
struct Report {
    QString title;
    QString subtitle;
    /// Stands on every page.
    QString footer;
    std::vector<Section> sections;
};

} // namespace murmr::report
