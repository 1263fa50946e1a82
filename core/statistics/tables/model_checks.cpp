#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/numeric/cluster_scores.h"
#include "core/project/run_method.h"
#include "core/statistics/mathematics/descriptive.h"
#include "core/statistics/tables/catalogue.h"
#include "core/statistics/tables/results.h"
#include "core/statistics/tables/timelines.h"
#include "core/temporal/features/feature_choice.h"
#include "core/temporal/paper/model_search.h"

namespace murmr::stats {
namespace {

std::vector<Session> preparedSessions(const StatisticInput& input, const Job& job) {
    std::vector<Session> sessions(input.run.sessions.size());
    parallelFor(sessions.size(), job, [&](std::size_t i) {
        sessions[i] = input.project.prepare(input.run.sessions[i], input.run.settings, job);
    });
    return sessions;
}

} // namespace

StatisticResult pruning(const StatisticInput& input, const Job& job) {
    StatisticResult result = resultWith("feature, is_used, verdict, other_feature, value");
    ChartSeries effects{Text::tr("Change of the silhouette")};
    QStringList judged;
    const auto verdicts =
        judgeFeatures(preparedSessions(input, job.part(0, 0.3)), input.run.settings, job.part(0.3, 1));
    for (const FeatureVerdict& verdict : verdicts) {
        constexpr std::array keys{"kept", "missing", "constant", "correlated", "blurs"};
        addRow(result, featureKey(verdict.feature),
               std::ranges::count(patternsOf(input.run).features, verdict.feature),
               QString(keys.at(static_cast<int>(verdict.outcome))),
               verdict.twin ? featureKey(*verdict.twin) : QString(), verdict.value);
        if (verdict.outcome != FeatureVerdict::Outcome::Kept) {
            result.remarks << verdict.reason().text();
        }
        if (verdict.outcome == FeatureVerdict::Outcome::Kept ||
            verdict.outcome == FeatureVerdict::Outcome::Blurs) {
            judged << featureTitle(verdict.feature);
            effects.values.push_back(verdict.value);
        }
    }
    result.charts = {barChart(Text::tr("How the separation changes without each feature"), effects.name,
                              judged, {effects})};
    if (!input.run.settings.features.contains("auto", Qt::CaseInsensitive)) {
        result.remarks << Text::tr("This run did not prune. The verdicts are what features=auto would do.");
    }
    return result;
}

StatisticResult modelSearch(const StatisticInput& input, const Job& job) {
    StatisticResult result =
        resultWith("parameter, value, latent_silhouette, summary_silhouette, reconstruction_error");
    if (clusterCount(input.run) < 2) {
        return result;
    }
    ChartSeries latent{Text::tr("Of the codes")};
    ChartSeries summaries{Text::tr("Of the window summaries")};
    ChartSeries errors{Text::tr("Mean squared error")};
    QStringList names;
    for (const paper::ModelTrial& trial :
         paper::searchModels(preparedSessions(input, job.part(0, 0.02)), patternsOf(input.run).features,
                             input.run.settings, clusterCount(input.run), job.part(0.02, 1))) {
        addRow(result, trial.parameter, trial.value, trial.latentSilhouette, trial.summarySilhouette,
               trial.reconstructionError);
        names << (trial.value.isEmpty() ? Text::tr("As in the paper") : trial.parameter + ' ' + trial.value);
        latent.values.push_back(trial.latentSilhouette);
        summaries.values.push_back(trial.summarySilhouette);
        errors.values.push_back(trial.reconstructionError);
    }
    result.charts = {barChart(Text::tr("Separation in held-out sessions"), Text::tr("Silhouette"), names,
                              {latent, summaries}),
                     barChart(Text::tr("Reconstruction of held-out sessions"), errors.name, names, {errors})};
    if (names.isEmpty()) {
        result.remarks << Text::tr("The search needs two sessions or more, so that one can be held out.");
    }
    return result;
}

StatisticResult methodAgreement(const StatisticInput& input, const Job& job) {
    StatisticResult result = resultWith("cluster, pattern, paper_cluster, paper_pattern, windows, share");
    if (clusterCount(input.run) == 0) {
        return result;
    }
    const std::vector<Session> sessions = preparedSessions(input, job.part(0, 0.02));
    const auto foundBy = [&](Method method, const Job& part) {
        Settings settings = input.run.settings;
        settings.method = method;
        return methodOf(input.run) == method ? patternsOf(input.run) : findPatterns(sessions, settings, part);
    };
    const Patterns ours = foundBy(Method::Default, job.part(0.02, 0.1));
    const Patterns papers = foundBy(Method::Paper, job.part(0.1, 1));

    std::vector counts(ours.clusters.size(), std::vector<double>(papers.clusters.size()));
    // Each has one entry per session, and a last one for the whole study.
    std::vector<Labels> ourLabels(sessions.size() + 1);
    std::vector<Labels> paperLabels(sessions.size() + 1);
    for (std::size_t i = 0; i < ours.windows.size(); ++i) {
        const std::int32_t row = ours.windows[i].cluster;
        const std::int32_t column = papers.windows.at(i).cluster;
        if (row != noCluster && column != noCluster) {
            ++counts[row][column];
            for (const std::size_t scope :
                 {static_cast<std::size_t>(ours.windows[i].session), sessions.size()}) {
                ourLabels[scope].push_back(row);
                paperLabels[scope].push_back(column);
            }
        }
    }
    Chart shares = heatMap(Text::tr("The default method's patterns (rows) in the paper's (columns)"),
                           Text::tr("Share of windows"));
    std::ranges::transform(papers.clusters, std::back_inserter(shares.categories), &Pattern::name);
    for (std::size_t row = 0; row < counts.size(); ++row) {
        shares.series.push_back({ours.clusters[row].name, sharesOf(counts[row])});
        for (std::size_t column = 0; column < counts[row].size(); ++column) {
            addRow(result, row, ours.clusters[row].name, column, papers.clusters[column].name,
                   counts[row][column], shares.series.back().values[column]);
        }
    }
    ChartSeries indices{Text::tr("Adjusted Rand index")};
    std::ranges::transform(ourLabels, paperLabels, std::back_inserter(indices.values),
                           [](const Labels& first, const Labels& second) {
                               return first.empty() ? unknown : adjustedRandIndex(first, second);
                           });
    if (isKnown(indices.values.back())) {
        result.remarks << Text::tr("Over the whole study, the adjusted Rand index is %L1, where 1 is full "
                                   "agreement and 0 is chance.")
                              .arg(indices.values.back(), 0, 'f', 2);
    }
    indices.values.pop_back();
    result.charts = {shares,
                     sessionChart(input.run, Text::tr("Agreement in each session"), indices.name, {indices})};
    return result;
}

} // namespace murmr::stats
