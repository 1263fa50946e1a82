#include "widgets/timeline/plotted_measure.h"

#include "core/base/text.h"
#include "widgets/common/theme.h"

namespace murmr {
namespace {

template <typename ValueOfSpan>
Curve windowCurve(const Selection& selection, const QString& name, const QColor& colour,
                  ValueOfSpan valueOf) {
    const auto windows = selection.session()->structure.windows();
    Curve curve{name, colour, false, windows.front().middle(), selection.settings().stride};
    for (std::size_t window = 0; window < windows.size(); ++window) {
        curve.values.push_back(valueOf(spanOfWindow(window)));
    }
    return curve;
}

std::vector<Curve> centralityCurves(const Selection& selection) {
    const SessionResult& session = *selection.session();
    const std::vector<GraphMetrics>& metrics = session.structure.metrics.at(selection.channel());
    std::vector<Curve> curves;
    for (int person = 0; person < session.people.size(); ++person) {
        curves.push_back(windowCurve(selection, session.people[person], personColour(person),
                                     [&](std::size_t span) { return metrics[span].centrality[person]; }));
        curves.back().isFaint = person != selection.pair().a && person != selection.pair().b;
    }
    // Behind the pair's two, a large group's lines would be only noise.
    std::erase_if(curves, [&](const Curve& curve) { return curve.isFaint && session.people.size() > 6; });
    return curves;
}

std::vector<Curve> weightCurves(const Selection& selection) {
    const SessionResult& session = *selection.session();
    const GraphSeries& graphs = session.structure.graphs.at(selection.channel());
    const auto curve = [&](int source, int target, const QString& name, const QColor& colour) {
        return windowCurve(selection, name, colour,
                           [&](std::size_t span) { return graphs.graph(span).edge(source, target).weight; });
    };
    const auto oneWay = [&](int source, int target) {
        return curve(source, target, Text::tr("%1 → %2").arg(session.people[source], session.people[target]),
                     personColour(source));
    };
    const auto [a, b] = selection.pair();
    return isDirected(selection.channel())
               ? std::vector{oneWay(a, b), oneWay(b, a)}
               : std::vector{curve(a, b, pairText(session, selection.pair()), {})};
}

} // namespace

std::vector<Measure> measuresOf(const Selection& selection) {
    std::vector<Measure> measures{Metric::WeightedClustering, PersonalMeasure::PairWeight,
                                  PersonalMeasure::Centrality, Metric::Density, Metric::Clustering};
    if (isDirected(selection.channel())) {
        measures.insert(measures.begin(), Metric::WeightedReciprocity);
        measures.emplace_back(Metric::Reciprocity);
    }
    for (const Feature feature : allFeatures()) {
        if (selection.streams() != nullptr && hasFeature(*selection.streams(), feature)) {
            measures.emplace_back(feature);
        }
    }
    return measures;
}

QString measureTitle(Measure measure) {
    if (const auto* metric = std::get_if<Metric>(&measure)) {
        return metricTitle(*metric);
    }
    if (const auto* feature = std::get_if<Feature>(&measure)) {
        return featureTitle(*feature);
    }
    return measure == Measure(PersonalMeasure::PairWeight) ? Text::tr("The pair's weight")
                                                           : Text::tr("Centrality");
}

double Curve::valueAt(Time time) const {
    const auto nearest =
        std::clamp<std::int64_t>((time - first + step / 2) / step, 0, std::ssize(values) - 1);
    return values.at(nearest);
}

std::vector<Curve> curvesOf(const Selection& selection, Measure measure) {
    const SessionResult* session = selection.session();
    if (session == nullptr || !session->structure.graphs.contains(selection.channel())) {
        return {};
    }
    if (const auto* metric = std::get_if<Metric>(&measure)) {
        const std::vector<GraphMetrics>& metrics = session->structure.metrics.at(selection.channel());
        return {windowCurve(selection, channelTitle(selection.channel()), {},
                            [&](std::size_t span) { return metrics[span][*metric]; })};
    }
    if (const auto* feature = std::get_if<Feature>(&measure)) {
        const Session* streams = selection.streams();
        if (streams == nullptr) {
            return {};
        }
        return {
            {pairText(*session, selection.pair()),
             {},
             false,
             selection.settings().skip + 500ms,
             1s,
             featureSeries(*streams, streams->dyads[selection.pairIndex()], *feature, selection.settings())}};
    }
    return measure == Measure(PersonalMeasure::Centrality) ? centralityCurves(selection)
                                                           : weightCurves(selection);
}

} // namespace murmr
