#include "core/live/window_result.h"

#include <QJsonArray>

namespace murmr::live {
namespace {

QJsonValue numberOrNull(double number) {
    return isKnown(number) ? QJsonValue(number) : QJsonValue();
}

QJsonArray matrixOf(Graph graph, double Edge::* part) {
    QJsonArray rows;
    for (int source = 0; source < graph.size; ++source) {
        QJsonArray row;
        for (int target = 0; target < graph.size; ++target) {
            row << numberOrNull(graph.edge(source, target).*part);
        }
        rows << row;
    }
    return rows;
}

QJsonObject channelJson(Graph graph, const GraphMetrics& metrics) {
    QJsonArray centrality;
    std::ranges::transform(metrics.centrality, std::back_inserter(centrality), numberOrNull);
    QJsonObject json{{"weight", matrixOf(graph, &Edge::weight)},
                     {"coverage", matrixOf(graph, &Edge::coverage)},
                     {"eigenvector", centrality}};
    for (const Metric metric : allMetrics) {
        json[metricKey(metric)] = numberOrNull(metrics[metric]);
    }
    return json;
}

QJsonArray patternsJson(const WindowResult& window) {
    QJsonArray patterns;
    const std::vector<Pair> pairs = pairsOf(static_cast<int>(window.people.size()));
    for (std::size_t index = 0; const auto& [cluster, name, isUnfamiliar] : window.patterns) {
        const Pair pair = pairs[index++];
        patterns << QJsonObject{{"a", window.people[pair.a]},
                                {"b", window.people[pair.b]},
                                {"cluster", cluster ? QJsonValue(*cluster) : QJsonValue()},
                                {"pattern", cluster ? QJsonValue(name) : QJsonValue()},
                                {"unfamiliar", isUnfamiliar}};
    }
    return patterns;
}

} // namespace

QJsonObject jsonOf(const WindowResult& window) {
    QJsonObject channels;
    for (const auto& [channel, series] : window.structure.graphs) {
        channels[channelKey(channel)] =
            channelJson(series.graph(0), window.structure.metrics.at(channel).front());
    }
    QJsonObject fusion;
    for (const FusionTerm& term : window.structure.fusion) {
        fusion[channelKey(term.channel)] = term.weight;
    }
    QJsonArray provisional;
    std::ranges::transform(window.provisional, std::back_inserter(provisional), channelKey);
    if (!window.patterns.empty()) {
        provisional << "patterns";
    }
    return {{"session", window.session},
            {"start", toSeconds(window.span().start)},
            {"end", toSeconds(window.span().end)},
            {"people", QJsonArray::fromStringList(window.people)},
            {"channels", channels},
            {"fusion", fusion},
            {"patterns", patternsJson(window)},
            {"phase", window.phase && window.phase->cluster ? QJsonValue(window.phase->name) : QJsonValue()},
            {"provisional", provisional},
            {"late", QJsonArray::fromStringList(window.late)}};
}

} // namespace murmr::live
