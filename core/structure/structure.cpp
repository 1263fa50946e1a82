#include "core/structure/structure.h"

#include "core/base/parallel.h"
#include "core/structure/sociograms.h"

namespace murmr {

Structure computeStructure(const Session& session, const Settings& settings, const Job& job) {
    Structure structure;
    structure.spans = settings.windowsIn(session.duration);
    structure.spans.insert(structure.spans.begin(), {settings.skip, session.duration});

    for (const Channel channel : measuredChannels) {
        GraphSeries series = measureChannel(session, channel, structure.spans, settings, job);
        if (std::ranges::any_of(series.graph(wholeSession).edges,
                                [](const Edge& e) { return e.coverage > 0; })) {
            structure.graphs[channel] = std::move(series);
        }
    }
    structure.fusion = fitFusion(structure.graphs, structure.spans, spanOfWindow(0));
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
    return structure;
}

} // namespace murmr
