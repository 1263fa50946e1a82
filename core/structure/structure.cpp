#include "core/structure/structure.h"

#include "core/base/parallel.h"
#include "core/structure/sociograms.h"

namespace murmr {
namespace {

void addFusedGraphsAndMetrics(Structure& structure, const Job& job) {
    if (!structure.fusion.empty()) {
        GraphSeries fused = fuse(structure.graphs, structure.spans, structure.fusion);
        structure.graphs[Channel::Fused] = std::move(fused);
    }
    for (const auto& [channel, series] : structure.graphs) {
        std::vector<GraphMetrics>& metrics = structure.metrics[channel];
        metrics.resize(series.spanCount());
        parallelFor(metrics.size(), [&](std::size_t span) {
            job.checkpoint();
            metrics[span] = measureGraph(series.graph(span), isDirected(channel));
        });
    }
}

} // namespace

int Structure::windowAt(Time time) const {
    const auto all = windows();
    const auto later = std::ranges::lower_bound(all.begin(), all.end() - 1, time, {}, &Interval::middle);
    const bool isEarlierNearer =
        later != all.begin() && time - (later - 1)->middle() < later->middle() - time;
    return static_cast<int>(later - all.begin()) - (isEarlierNearer ? 1 : 0);
}

Structure computeStructure(const Session& session, const Settings& settings, const Job& job) {
    Structure structure;
    structure.spans = settings.windowsIn(session.duration);
    structure.spans.insert(structure.spans.begin(), {settings.skip, session.duration});

    const auto addIfCovered = [&](Channel channel) {
        GraphSeries series = measureChannel(session, channel, structure.spans, settings, job);
        if (std::ranges::any_of(series.graph(wholeSession).edges,
                                [](const Edge& e) { return e.coverage > 0; })) {
            structure.graphs[channel] = std::move(series);
        }
    };
    std::ranges::for_each(measuredChannels, addIfCovered);
    structure.fusion = fitFusion(structure.graphs, structure.spans, spanOfWindow(0));
    addIfCovered(Channel::Addressed);
    addFusedGraphsAndMetrics(structure, job);
    return structure;
}

Structure structureOver(Interval span, const Structure& whole, const Session& session,
                        const Settings& settings) {
    Structure structure{.spans = {span}, .fusion = whole.fusion};
    for (const auto& [channel, series] : whole.graphs) {
        if (channel != Channel::Fused) {
            structure.graphs[channel] = measureChannel(session, channel, structure.spans, settings);
        }
    }
    addFusedGraphsAndMetrics(structure, Job());
    return structure;
}

} // namespace murmr
