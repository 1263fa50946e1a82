#include "core/temporal/features/feature_choice.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/numeric/cluster_scores.h"
#include "core/numeric/kmeans.h"
#include "core/temporal/features/summaries.h"

#include <set>

namespace murmr {
namespace {

using Outcome = FeatureVerdict::Outcome;

constexpr double leastVariance = 0.05;
constexpr double mostCorrelation = 0.95;
/// A feature blurs the clusters if leaving it out raises their silhouette by more than this.
constexpr double mostSilhouetteGain = 0.002;
/// Finer than most studies need, so that the features of a small pattern count too.
constexpr int judgedClusters = 6;
constexpr std::size_t mostJudgedPairs = 100;
constexpr std::size_t mostJudgedWindows = 1500;

bool studyHas(std::span<const Session> sessions, Feature feature) {
    return std::ranges::any_of(sessions,
                               [&](const Session& session) { return hasFeature(session, feature); });
}

std::vector<DyadSeries> sampledSeries(std::span<const Session> sessions, std::span<const Feature> features,
                                      const Settings& settings, const Job& job) {
    std::vector<std::pair<const Session*, const Dyad*>> pairs;
    for (const Session& session : sessions) {
        for (const Dyad& dyad : session.dyads) {
            pairs.emplace_back(&session, &dyad);
        }
    }
    pairs = subsetOf(pairs, sampleIndices(pairs.size(), mostJudgedPairs, 0));
    std::vector<DyadSeries> series(pairs.size());
    parallelFor(pairs.size(), job, [&](std::size_t i) {
        series[i] = DyadSeries(*pairs[i].first, *pairs[i].second, features, settings);
    });
    return series;
}

/// Means over the seconds in which both features are known.
struct JointMeans {
    double products = 0;
    double squaresOfFirst = 0;
    double squaresOfSecond = 0;
};

JointMeans jointMeansOf(const std::vector<DyadSeries>& series, std::size_t first, std::size_t second) {
    JointMeans sums;
    double count = 0;
    for (const DyadSeries& pair : series) {
        for (std::size_t time = 0; time < pair.seconds(); ++time) {
            const WindowValues row = pair.window(time, 1);
            if (const double product = row[first] * row[second]; isKnown(product)) {
                sums = {sums.products + product, sums.squaresOfFirst + row[first] * row[first],
                        sums.squaresOfSecond + row[second] * row[second]};
                ++count;
            }
        }
    }
    count = std::max(count, 1.0);
    return {sums.products / count, sums.squaresOfFirst / count, sums.squaresOfSecond / count};
}

/// Returns the indices of those that stay.
Indices dropConstantAndCorrelated(std::vector<FeatureVerdict>& verdicts,
                                  const std::vector<DyadSeries>& series, const Job& job) {
    Indices kept;
    for (std::size_t f = 0; f < verdicts.size(); ++f) {
        job.checkpoint();
        FeatureVerdict& verdict = verdicts[f];
        // Z-scores have a variance of 1 in the pairs where the feature varies, and of 0 in the others.
        if (const double variance = jointMeansOf(series, f, f).products; variance <= leastVariance) {
            verdict = {verdict.feature, Outcome::Constant, variance};
        }
        for (auto other = kept.begin(); other != kept.end() && verdict.outcome == Outcome::Kept; ++other) {
            const JointMeans means = jointMeansOf(series, f, *other);
            if (const double r = means.products / std::sqrt(means.squaresOfFirst * means.squaresOfSecond);
                std::abs(r) >= mostCorrelation) {
                verdict = {verdict.feature, Outcome::Correlated, r, verdicts[*other].feature};
            }
        }
        if (verdict.outcome == Outcome::Kept) {
            kept.push_back(f);
        }
    }
    return kept;
}

void dropBlurring(std::vector<FeatureVerdict>& verdicts, Indices kept, const std::vector<DyadSeries>& series,
                  const Settings& settings, const Job& job) {
    std::vector<WindowValues> windows;
    const auto length = static_cast<std::size_t>(settings.window.count());
    for (const DyadSeries& pair : series) {
        for (std::size_t start = 0; start + length <= pair.seconds(); start += length) {
            windows.push_back(pair.window(start, length));
        }
    }
    std::erase_if(windows, std::not_fn(isUsable));
    const int clusters = settings.clusters.value_or(judgedClusters);
    if (kept.size() < 2 || std::cmp_less(windows.size(), 4 * clusters)) {
        return;
    }
    const Points summaries = plainSummaries(
        subsetOf(windows, sampleIndices(windows.size(), mostJudgedWindows, 0)), verdicts.size());
    const auto without = [&](std::optional<std::size_t> left) {
        Indices columns;
        for (const std::size_t f : kept) {
            if (f != left) {
                columns.insert(columns.end(), {2 * f, 2 * f + 1});
            }
        }
        return summaries.columns(columns);
    };
    const Labels labels = kMeans(without({}), {clusters, 10, settings.seed}, job.silent()).best.labels;
    const double whole = silhouette(without({}), labels);
    parallelFor(kept.size(), job, [&](std::size_t i) {
        verdicts[kept[i]].value = silhouette(without(kept[i]), labels) - whole;
    });

    // Each stream keeps its most telling feature, whatever the others do.
    std::ranges::stable_sort(
        kept, {}, [&](std::size_t f) { return isKnown(verdicts[f].value) ? verdicts[f].value : 0; });
    std::set<FeatureStream> represented;
    for (const std::size_t f : kept) {
        if (!represented.insert(streamOf(verdicts[f].feature)).second &&
            verdicts[f].value > mostSilhouetteGain) {
            verdicts[f].outcome = Outcome::Blurs;
        }
    }
}

} // namespace

Phrase FeatureVerdict::reason() const {
    const QString key = featureKey(feature);
    return std::array{
        Text::phrase("The feature %1 is kept.").arg(key),
        Text::phrase("The feature %1 is left out, as no pair has its stream.").arg(key),
        Text::phrase("The feature %1 is left out, as it is constant in nearly every pair.").arg(key),
        Text::phrase("The feature %1 is left out, as it repeats %2 (r = %3).")
            .arg(key, featureKey(twin.value_or(feature)), Phrase::number(value, 2)),
        Text::phrase("The feature %1 is left out, as the silhouette is %2 higher without it.")
            .arg(key, Phrase::number(value, 3))}
        .at(static_cast<int>(outcome));
}

std::vector<FeatureVerdict> judgeFeatures(std::span<const Session> sessions, const Settings& settings,
                                          const Job& job) {
    std::vector<Feature> present;
    std::vector<FeatureVerdict> verdicts;
    std::vector<FeatureVerdict> missing;
    for (const Feature feature : allFeatures()) {
        if (studyHas(sessions, feature)) {
            present.push_back(feature);
            verdicts.push_back({feature});
        } else {
            missing.push_back({feature, Outcome::Missing});
        }
    }
    if (!present.empty()) {
        const std::vector<DyadSeries> series = sampledSeries(sessions, present, settings, job.part(0, 0.4));
        dropBlurring(verdicts, dropConstantAndCorrelated(verdicts, series, job), series, settings,
                     job.part(0.6, 1));
    }
    verdicts.insert(verdicts.end(), missing.begin(), missing.end());
    std::ranges::sort(verdicts, {}, &FeatureVerdict::feature);
    return verdicts;
}

std::vector<Feature> chooseFeatures(std::span<const Session> sessions, const Settings& settings,
                                    Problems& problems, const Job& job) {
    std::vector<Feature> features;
    QStringList lacking;
    for (const Feature feature : requestedFeatures(settings)) {
        if (studyHas(sessions, feature)) {
            features.push_back(feature);
        } else {
            lacking << featureKey(feature);
        }
    }
    if (!lacking.isEmpty() && !sessions.empty()) {
        problems.push_back(
            {Text::phrase(
                 "No pair has the streams for these features, so patterns are found without them: %1.")
                 .arg(lacking.join(", "))});
    }
    if (settings.features.contains("auto", Qt::CaseInsensitive)) {
        for (const FeatureVerdict& verdict : judgeFeatures(sessions, settings, job.silent())) {
            if (verdict.outcome != Outcome::Kept && std::erase(features, verdict.feature) > 0) {
                problems.push_back({verdict.reason()});
            }
        }
    }
    return features;
}

} // namespace murmr
