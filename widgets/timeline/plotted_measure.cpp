#include "widgets/timeline/plotted_measure.h"

#include "core/base/text.h"
#include "widgets/common/theme.h"
#include "widgets/model/selection.h"

namespace murmr {

std::vector<Measure> measuresOf(Channel channel) {
    std::vector<Measure> measures{Metric::WeightedClustering, PersonalMeasure::PairWeight,
                                  PersonalMeasure::Centrality, Metric::Density, Metric::Clustering};
    if (isDirected(channel)) {
        measures.insert(measures.begin(), Metric::WeightedReciprocity);
        measures.emplace_back(Metric::Reciprocity);
    }
    return measures;
}

QString measureTitle(Measure measure) {
    if (const auto* metric = std::get_if<Metric>(&measure)) {
        return metricTitle(*metric);
    }
    return measure == Measure(PersonalMeasure::PairWeight) ? Text::tr("The pair's weight")
                                                           : Text::tr("Centrality");
}

std::vector<Curve> curvesOf(const SessionResult& session, Channel channel, Measure measure, Pair pair) {
    const Structure& structure = session.structure;
    const std::vector<GraphMetrics>& metrics = structure.metrics.at(channel);
    const auto perWindow = [&](auto valueIn) {
        std::vector<double> values(structure.windows().size());
        for (std::size_t window = 0; window < values.size(); ++window) {
            values[window] = valueIn(spanOfWindow(window));
        }
        return values;
    };
    if (const auto* metric = std::get_if<Metric>(&measure)) {
        return {{metricTitle(*metric), {}, false, perWindow([&](std::size_t span) {
                     return metrics[span][*metric];
                 })}};
    }
    if (measure == Measure(PersonalMeasure::Centrality)) {
        std::vector<Curve> curves;
        curves.reserve(session.people.size());
        for (int person = 0; person < session.people.size(); ++person) {
            curves.push_back({session.people[person], personColour(person),
                              person != pair.a && person != pair.b,
                              perWindow([&](std::size_t span) { return metrics[span].centrality[person]; })});
        }
        return curves;
    }
    const auto weights = [&](int source, int target) {
        return perWindow([&](std::size_t span) {
            return structure.graphs.at(channel).graph(span).edge(source, target).weight;
        });
    };
    const auto oneWay = [&](int source, int target) {
        return Curve{Text::tr("%1 → %2").arg(session.people[source], session.people[target]),
                     personColour(source), false, weights(source, target)};
    };
    if (isDirected(channel)) {
        return {oneWay(pair.a, pair.b), oneWay(pair.b, pair.a)};
    }
    return {{pairText(session, pair), {}, false, weights(pair.a, pair.b)}};
}

} // namespace murmr
