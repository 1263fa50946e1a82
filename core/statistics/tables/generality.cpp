#include "core/statistics/tables/catalogue.h"
#include "core/statistics/tables/measures.h"
#include "core/statistics/tables/timelines.h"

namespace murmr::stats {
namespace {

/// The windows that each unit of one kind, such as a person, has in each cluster.
class Membership {
public:
    /// `unit` tells the units of one session apart.
    void add(const Timeline& timeline, Pair unit, int clusterCount) {
        std::vector<double>& counts = m_counts[{timeline.session, unit}];
        counts.resize(clusterCount);
        for (const std::int32_t cluster : timeline.clusters) {
            if (cluster != noCluster) {
                counts[cluster] += 1;
            }
        }
    }

    double entropy(int cluster) const {
        std::vector<double> spread;
        spread.reserve(m_counts.size());
        for (const auto& [unit, counts] : m_counts) {
            spread.push_back(counts[cluster]);
        }
        return entropyOf(spread);
    }

    double largestEntropy() const { return m_counts.empty() ? unknown : std::log2(m_counts.size()); }

private:
    std::map<std::pair<std::size_t, Pair>, std::vector<double>> m_counts;
};

} // namespace

StatisticResult generality(const StatisticInput& input, const Job& job) {
    const Run& run = input.run;
    const int clusters = clusterCount(run);
    Membership groups;
    Membership pairs;
    Membership people;
    for (const Timeline& timeline : timelinesOf(run)) {
        job.checkpoint();
        groups.add(timeline, {}, clusters);
        pairs.add(timeline, timeline.pair, clusters);
        people.add(timeline, {timeline.pair.a}, clusters);
        people.add(timeline, {timeline.pair.b}, clusters);
    }

    StatisticResult result = resultWith("cluster, group_entropy, pair_entropy, actor_entropy, pattern, "
                                        "largest_group_entropy, largest_pair_entropy, largest_actor_entropy");
    const std::array largest{groups.largestEntropy(), pairs.largestEntropy(), people.largestEntropy()};
    Chart spread =
        barChart(Text::tr("How widely each pattern is spread"), Text::tr("Share of the largest entropy"),
                 {Text::tr("Groups"), Text::tr("Pairs"), Text::tr("People")}, patternSeries(run));
    std::vector<ChartSeries> bySession = patternSeries(run);
    const auto shares = patternSharesBySession(run);
    for (int cluster = 0; cluster < clusters; ++cluster) {
        const std::array entropies{groups.entropy(cluster), pairs.entropy(cluster), people.entropy(cluster)};
        addRow(result, cluster, entropies, spread.series[cluster].name, largest);
        std::ranges::transform(entropies, largest, std::back_inserter(spread.series[cluster].values), ratio);
        bySession[cluster].values = valuesOf(shares, [&](const auto& session) { return session[cluster]; });
    }
    result.charts = {spread, sessionChart(run, Text::tr("Share of each pattern in each session"),
                                          Text::tr("Share of windows"), bySession)};
    if (largest[0] == 0) {
        result.remarks << Text::tr("With one session, the entropy over groups can only be 0.");
    }
    return result;
}

} // namespace murmr::stats
