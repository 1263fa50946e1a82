#include "widgets/sociogram/graph_figure.h"

#include "core/base/text.h"
#include "core/structure/tiers.h"

#include <QLocale>

namespace murmr {

QString weightText(double weight, Channel channel) {
    if (!isKnown(weight)) {
        return Text::tr("no data");
    }
    return channel == Channel::Fused ? QLocale().toString(weight, 'f', 2)
                                     : Text::tr("%L1 s").arg(weight, 0, 'f', weight < 100 ? 1 : 0);
}

QStringList tierMarks(const GraphMetrics& metrics) {
    QStringList marks;
    for (const auto tier : tiersOf(metrics.centrality)) {
        marks << std::array{"▼", "", "▲"}.at(static_cast<int>(tier.value_or(Tier::Middle)));
    }
    return marks;
}

QStringList ShownGraph::describe(Pair pair) const {
    const Edge& forth = graph.edge(pair.a, pair.b);
    const Edge& back = graph.edge(pair.b, pair.a);
    QStringList parts{(isDirected(channel) ? Text::tr("%1 → %2: %3") : Text::tr("%1 – %2: %3"))
                          .arg(people[pair.a], people[pair.b], weightText(forth.weight, channel))};
    if (isDirected(channel)) {
        parts
            << Text::tr("%1 → %2: %3").arg(people[pair.b], people[pair.a], weightText(back.weight, channel));
    }
    // Of the directions that have any data.
    if (const double least =
            std::min(forth.coverage > 0 ? forth.coverage : 1, back.coverage > 0 ? back.coverage : 1);
        least < 0.95) {
        parts << Text::tr("%1% covered").arg(qRound(least * 100));
    }
    return parts;
}

QString ShownGraph::describe(int person) const {
    const double score = metrics.centrality[person];
    return isKnown(score)
               ? Text::tr("%1: centrality %2").arg(people[person], QLocale().toString(score, 'f', 2))
               : Text::tr("%1: no centrality here").arg(people[person]);
}

} // namespace murmr
