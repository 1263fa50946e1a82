#include "core/statistics/tables/statistic.h"

#include "core/statistics/tables/catalogue.h"
#include "core/statistics/tables/timelines.h"
#include "core/temporal/results/pattern_text.h"

namespace murmr {
namespace {

using Computation = StatisticResult (*)(const StatisticInput&, const Job&);

void dropEmptyCharts(std::vector<Chart>& charts) {
    for (Chart& chart : charts) {
        std::erase_if(chart.series,
                      [](const ChartSeries& one) { return std::ranges::none_of(one.values, isKnown); });
    }
    std::erase_if(charts, [](const Chart& chart) { return chart.series.empty(); });
}

void addCaveats(StatisticResult& result, const Run& run) {
    std::map<QString, QStringList> sessionsByCaveat;
    for (const SessionResult& session : run.sessions) {
        if (const QString caveat = session.caveats.text(); !caveat.isEmpty()) {
            sessionsByCaveat[caveat] << session.entry.name();
        }
    }
    for (const auto& [caveat, names] : sessionsByCaveat) {
        stats::remarkOn(result, caveat + ' ' + Text::tr("This concerns %1."), names);
    }
}

/// Wraps `compute` with what every statistic needs: dropping empty charts, and adding the run's caveats.
Statistic statisticOf(Statistic::Subject subject, const QString& key, Computation compute,
                      const QString& title, const QString& reading) {
    return {key, title, reading, subject, [subject, compute](const StatisticInput& input, const Job& job) {
                job.checkpoint();
                StatisticResult result = compute(input, job);
                dropEmptyCharts(result.charts);
                if (subject == Statistic::Subject::Patterns) {
                    if (stats::clusterCount(input.run) == 0) {
                        result.remarks = QStringList{Text::tr("The run has no patterns.")};
                    } else if (input.run.patterns->quality.isWeak) {
                        result.remarks.prepend(weakStructureText());
                    }
                }
                addCaveats(result, input.run);
                return result;
            }};
}

} // namespace

std::vector<Statistic> allStatistics() {
    constexpr auto structure = Statistic::Subject::Structure;
    constexpr auto patterns = Statistic::Subject::Patterns;
    Statistic search = statisticOf(patterns, "model_search", stats::modelSearch, Text::tr("Model search"),
                                   Text::tr("Each row changes one thing in the paper's network; a better one "
                                            "separates the summaries of unseen "
                                            "sessions more, and reconstructs them with less error."));
    search.isSlow = true;
    Statistic methods = statisticOf(
        patterns, "method_agreement", stats::methodAgreement, Text::tr("Two methods"),
        Text::tr(
            "Each row is a pattern of the default method, and says how the paper's method sorts its windows. "
            "The two agree where each row falls mostly in a column of its own."));
    methods.isSlow = true;
    return {
        statisticOf(structure, "variation", stats::variation, Text::tr("Sessions against windows"),
                    Text::tr("Where a metric varies much more across windows than across sessions, a whole "
                             "session's graph hides how the group changed.")),
        statisticOf(structure, "screening", stats::screening, Text::tr("Group screening"),
                    Text::tr("A wide spread of reciprocity marks a group that moved between one person "
                             "speaking and many taking turns.")),
        statisticOf(structure, "tiers", stats::tierCounts, Text::tr("Tiers"),
                    Text::tr("A window is low or high when it lies at least one standard deviation from its "
                             "own session's mean.")),
        statisticOf(structure, "subgroups", stats::subgroups, Text::tr("Subgroups"),
                    Text::tr("A group splits when its parts interact more within than between them, and the "
                             "higher the modularity, the sharper the split.")),
        statisticOf(structure, "loadings", stats::loadings, Text::tr("Fusion loadings"),
                    Text::tr("A channel with a large loading shapes the fused graph, and a negative one runs "
                             "against the other channels.")),
        statisticOf(
            structure, "ablation", stats::ablation, Text::tr("Fusion without one channel"),
            Text::tr("The lower ρ falls without a channel, the more the ranking of the pairs rests on it.")),
        statisticOf(
            structure, "sensitivity", stats::sensitivity, Text::tr("Threshold sensitivity"),
            Text::tr("Where ρ stays near 1, another threshold would rank the same pairs and people alike.")),
        statisticOf(
            structure, "conditions", stats::conditions, Text::tr("Conditions"),
            Text::tr("A difference whose 95% interval leaves out 0 is unlikely to be chance, though one "
                     "in twenty will do so anyway.")),
        statisticOf(patterns, "profiles", stats::profiles, Text::tr("Profiles"),
                    Text::tr("Each cell says how far a feature lies above or below its usual level during a "
                             "pattern: the study's level or, under the paper's method, the pair's.")),
        statisticOf(patterns, "k_evidence", stats::clusterCountEvidence, Text::tr("Number of patterns"),
                    Text::tr("The default method takes the largest number at which all patterns are "
                             "distinct. The paper's goes by inertia, silhouette and stability.")),
        statisticOf(
            patterns, "rules", stats::rules, Text::tr("Rules"),
            Text::tr("Each rule tells a pattern from a window's mean z-scores, and its precision says "
                     "how often it is right.")),
        statisticOf(
            patterns, "shapley", stats::shapley, Text::tr("Shapley values"),
            Text::tr("The larger the value, the more the rules rely on that feature to tell the pattern.")),
        statisticOf(
            patterns, "generality", stats::generality, Text::tr("Generality"),
            Text::tr("An entropy near the largest possible means that everyone shows the pattern, and a "
                     "low one that it belongs to a few.")),
        statisticOf(
            patterns, "association", stats::association, Text::tr("Structure against patterns"),
            Text::tr("Cramér's V runs from 0 for no link to 1 for a perfect one; go by p_shift, since "
                     "overlapping windows make the plain p too small.")),
        statisticOf(patterns, "transitions", stats::transitions, Text::tr("Transitions"),
                    Text::tr("Each row says how likely a pair in that pattern is to be in each pattern one "
                             "window later.")),
        statisticOf(patterns, "dwell", stats::dwell, Text::tr("Dwell times"),
                    Text::tr("A stay is how long a pair keeps to one pattern without a break.")),
        statisticOf(
            patterns, "transition_change", stats::transitionChange, Text::tr("Change at transitions"),
            Text::tr(
                "A metric that moves more at transitions than within patterns changes along with them.")),
        statisticOf(
            patterns, "lagged_correlation", stats::laggedCorrelation, Text::tr("Lead and lag"),
            Text::tr("A peak to the right of 0 means that the metric follows the pattern, and one to the "
                     "left that it comes first.")),
        statisticOf(patterns, "pruning", stats::pruning, Text::tr("Feature pruning"),
                    Text::tr("A feature goes if it hardly varies, repeats an earlier one, or the windows "
                             "separate better without it.")),
        methods,
        search};
}

} // namespace murmr
