#include "widgets/sociogram/graph_figure.h"

#include "core/base/text.h"
#include "core/structure/subgroups.h"
#include "core/structure/tiers.h"
#include "widgets/common/controls.h"

#include <QLocale>

namespace murmr {

QString toolTipAt(QPointF point, const GraphFigure& figure, const ShownGraph& shown) {
    if (const auto person = figure.personAt(point)) {
        return plainToolTip(shown.describe(*person));
    }
    const auto pair = figure.pairAt(point);
    return pair ? plainToolTip(shown.describe(*pair).join('\n')) : QString();
}

double heaviestOf(std::span<const Edge> edges) {
    double heaviest = 0;
    for (const Edge& edge : edges) {
        heaviest = std::fmax(heaviest, edge.weight);
    }
    return heaviest;
}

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
    // The lower coverage of the two directions, ignoring one that has no data at all.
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

std::vector<std::vector<int>> ShownGraph::subgroups() const {
    const Subgroups found = channel == Channel::Fused ? findSubgroups(graph) : Subgroups();
    return found.members.size() > 1 ? found.members : Subgroups().members;
}

} // namespace murmr
