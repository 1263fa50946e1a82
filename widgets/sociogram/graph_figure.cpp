#include "widgets/sociogram/graph_figure.h"

#include "core/base/text.h"
#include "core/structure/tiers.h"

#include <QLocale>
#include <QRegularExpression>

namespace murmr {

QString weightText(double weight, Channel channel) {
    if (!isKnown(weight)) {
        return Text::tr("no data");
    }
    return channel == Channel::Fused ? QLocale().toString(weight, 'f', 2)
                                     : Text::tr("%L1 s").arg(weight, 0, 'f', weight < 100 ? 1 : 0);
}

QString initialsOf(const QString& name) {
    static const QRegularExpression firstAndNumber(R"(^(\X).*?(\d{0,2})$)",
                                                   QRegularExpression::DotMatchesEverythingOption);
    return name.size() <= 3 ? name : QString(name).replace(firstAndNumber, R"(\1\2)");
}

QStringList tierMarks(const GraphMetrics& metrics) {
    QStringList marks;
    for (const auto tier : tiersOf(metrics.centrality)) {
        marks << std::array{"▼", "", "▲"}.at(static_cast<int>(tier.value_or(Tier::Middle)));
    }
    return marks;
}

QStringList ShownGraph::describe(Pair pair) const {
    const auto oneWay = [&](const QString& pattern, int source, int target) {
        const Edge& edge = graph.edge(source, target);
        const QString text = pattern.arg(people[source], people[target], weightText(edge.weight, channel));
        const bool isPartial = edge.coverage > 0 && edge.coverage < 0.95;
        return isPartial
                   ? Text::tr("%1 (%2% covered)").arg(text, QString::number(qRound(edge.coverage * 100)))
                   : text;
    };
    if (!isDirected(channel)) {
        return {oneWay(Text::tr("%1 – %2: %3"), pair.a, pair.b)};
    }
    return {oneWay(Text::tr("%1 → %2: %3"), pair.a, pair.b), oneWay(Text::tr("%1 → %2: %3"), pair.b, pair.a)};
}

QString ShownGraph::describe(int person) const {
    const double score = metrics.centrality[person];
    return isKnown(score)
               ? Text::tr("%1: centrality %2").arg(people[person], QLocale().toString(score, 'f', 2))
               : Text::tr("%1: no centrality here").arg(people[person]);
}

} // namespace murmr
