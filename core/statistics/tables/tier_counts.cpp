#include "core/statistics/tables/catalogue.h"
#include "core/statistics/tables/measures.h"
#include "core/structure/tiers.h"

namespace murmr::stats {

StatisticResult tierCounts(const StatisticInput& input, const Job& job) {
    using Counts = std::array<double, 3>;
    StatisticResult result = resultWith("session, channel, metric, low, middle, high");
    const std::vector<Measure> measures = groupMeasures(input.run);
    std::vector<Counts> totals(measures.size());
    bool isAnyFlat = false;
    for (const SessionResult& session : input.run.sessions) {
        job.checkpoint();
        for (std::size_t i = 0; i < measures.size(); ++i) {
            if (!session.structure.metrics.contains(measures[i].channel)) {
                continue;
            }
            Counts counts{};
            for (const std::optional<Tier> tier : tiersOf(measures[i].inWindows(session))) {
                if (tier) {
                    counts.at(static_cast<int>(*tier)) += 1;
                    totals[i].at(static_cast<int>(*tier)) += 1;
                }
            }
            if (counts == Counts{}) {
                counts.fill(unknown);
                isAnyFlat = true;
            }
            addRow(result, session.entry.name(), measures[i].keys(), counts);
        }
    }
    Chart chart = heatMap(Text::tr("Windows in each tier, over all sessions"), Text::tr("Share of windows"),
                          {Text::tr("Low"), Text::tr("Middle"), Text::tr("High")});
    for (std::size_t i = 0; i < measures.size(); ++i) {
        chart.series.push_back({measures[i].title(), sharesOf(totals[i])});
    }
    result.charts = {chart};
    if (isAnyFlat) {
        result.remarks << Text::tr("A metric that does not vary within a session has no tiers there.");
    }
    return result;
}

} // namespace murmr::stats
