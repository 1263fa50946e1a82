#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/statistics/catalogue.h"
#include "core/statistics/results.h"
#include "core/statistics/timelines.h"
#include "core/temporal/feature_choice.h"
#include "core/temporal/model_search.h"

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
    for (const ModelTrial& trial :
         searchModels(preparedSessions(input, job.part(0, 0.02)), patternsOf(input.run).features,
                      input.run.settings, clusterCount(input.run), job.part(0.02, 1))) {
        addRow(result, trial.parameter, trial.value, trial.latentSilhouette, trial.summarySilhouette,
               trial.reconstructionError);
        names << (trial.value.isEmpty() ? Text::tr("As in this run") : trial.parameter + ' ' + trial.value);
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

} // namespace murmr::stats
