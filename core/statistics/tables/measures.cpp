#include "core/statistics/tables/measures.h"

namespace murmr::stats {

QStringList Measure::keys() const {
    return {channelKey(channel), metric ? metricKey(*metric) : "eigenvector"};
}

QString Measure::title() const {
    return Text::tr("%1: %2").arg(channelTitle(channel),
                                  metric ? metricTitle(*metric) : Text::tr("Centrality"));
}

bool Measure::isWeighted() const {
    return !metric || metric == Metric::WeightedReciprocity || metric == Metric::WeightedClustering;
}

double Measure::at(const SessionResult& session, std::size_t span, Pair pair) const {
    const auto found = session.structure.metrics.find(channel);
    if (found == session.structure.metrics.end()) {
        return unknown;
    }
    const GraphMetrics& graph = found->second.at(span);
    return metric ? graph[*metric] : (graph.centrality.at(pair.a) + graph.centrality.at(pair.b)) / 2;
}

std::vector<double> Measure::inWindows(const SessionResult& session, Pair pair) const {
    std::vector<double> values(session.structure.windows().size());
    for (std::size_t window = 0; window < values.size(); ++window) {
        values[window] = at(session, spanOfWindow(window), pair);
    }
    return values;
}

std::vector<Channel> channelsOf(const Run& run) {
    std::vector<Channel> channels;
    std::ranges::copy_if(allChannels, std::back_inserter(channels), [&](Channel channel) {
        return std::ranges::any_of(run.sessions, [&](const SessionResult& session) {
            return session.structure.metrics.contains(channel);
        });
    });
    return channels;
}

std::vector<Measure> pairMeasures(const Run& run) {
    std::vector<Measure> measures;
    for (const Channel channel : channelsOf(run)) {
        for (const Metric metric : allMetrics) {
            if (isDirected(channel) ||
                (metric != Metric::Reciprocity && metric != Metric::WeightedReciprocity)) {
                measures.push_back({channel, metric});
            }
        }
        measures.push_back({channel, std::nullopt});
    }
    return measures;
}

std::vector<Measure> groupMeasures(const Run& run) {
    std::vector<Measure> measures = pairMeasures(run);
    std::erase_if(measures, [](const Measure& measure) { return !measure.metric; });
    return measures;
}

std::vector<double> weightsOf(const GraphSeries& series, std::size_t first, std::size_t last) {
    std::vector<double> weights;
    for (std::size_t span = first; span < last; ++span) {
        std::ranges::transform(series.graph(span).edges, std::back_inserter(weights), &Edge::weight);
    }
    return weights;
}

} // namespace murmr::stats
