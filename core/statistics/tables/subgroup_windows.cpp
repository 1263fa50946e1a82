#include "core/base/parallel.h"
#include "core/statistics/tables/catalogue.h"
#include "core/statistics/tables/measures.h"
#include "core/structure/subgroups.h"

namespace murmr::stats {
namespace {

QString membersText(const Subgroups& split, const QStringList& people) {
    QStringList groups;
    for (const std::vector<int>& members : split.members) {
        QStringList names;
        std::ranges::transform(members, std::back_inserter(names),
                               [&](int person) { return people[person]; });
        groups << names.join(" + ");
    }
    return groups.join(" | ");
}

} // namespace

StatisticResult subgroups(const StatisticInput& input, const Job& job) {
    StatisticResult result = resultWith("session, start, end, subgroups, modularity, members");
    ChartSeries splitShares{Text::tr("Share of windows")};
    ChartSeries strengths{Text::tr("Mean modularity")};
    QStringList unfused;
    for (const SessionResult& session : input.run.sessions) {
        const auto fused = session.structure.graphs.find(Channel::Fused);
        std::vector<Subgroups> splits;
        if (fused == session.structure.graphs.end()) {
            unfused << session.entry.name();
        } else {
            splits.resize(session.structure.windows().size());
        }
        parallelFor(splits.size(), job.silent(), [&](std::size_t window) {
            splits[window] = findSubgroups(fused->second.graph(spanOfWindow(window)));
        });
        double withEdges = 0;
        std::vector<double> modularities;
        for (std::size_t window = 0; const Subgroups& split : splits) {
            const auto [start, end] = session.structure.windows()[window++];
            const auto count = static_cast<double>(split.members.size());
            addRow(result, session.entry.name(), start, end, count > 0 ? count : unknown, split.modularity,
                   membersText(split, session.people));
            withEdges += count > 0 ? 1 : 0;
            if (count > 1) {
                modularities.push_back(split.modularity);
            }
        }
        const Summary summary = summarise(modularities);
        splitShares.values.push_back(ratio(summary.count, withEdges));
        strengths.values.push_back(summary.mean);
        job.report(static_cast<double>(strengths.values.size()) /
                   static_cast<double>(input.run.sessions.size()));
    }
    result.charts = {
        sessionChart(input.run, Text::tr("How often each group splits"), splitShares.name, {splitShares}),
        sessionChart(input.run, Text::tr("How sharp its splits are"), strengths.name, {strengths})};
    remarkOn(result, Text::tr("Left out, since they have no fused graph: %1."), unfused);
    return result;
}

} // namespace murmr::stats
