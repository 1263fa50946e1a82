#include "core/temporal/feature_choice.h"

#include "core/base/text.h"
#include "core/numeric/points.h"
#include "core/temporal/dyad_series.h"

#include <QLocale>

namespace murmr {
namespace {

constexpr double leastVariance = 0.05;
constexpr double mostCorrelation = 0.95;

/// Sums over the seconds in which both of two features are known.
struct JointSums {
    double count = 0;
    double products = 0;
    double squaresOfFirst = 0;
};

/// For each two features, over a sample of the study's pairs.
std::vector<JointSums> jointSumsOf(std::span<const Session> sessions, std::span<const Feature> features,
                                   const Settings& settings, const Job& job) {
    std::vector<std::pair<const Session*, const Dyad*>> pairs;
    for (const Session& session : sessions) {
        for (const Dyad& dyad : session.dyads) {
            pairs.emplace_back(&session, &dyad);
        }
    }
    const std::size_t count = features.size();
    std::vector<JointSums> sums(count * count);
    for (const auto& [session, dyad] : subsetOf(pairs, sampleIndices(pairs.size(), 200, 0))) {
        job.checkpoint();
        const DyadSeries series(*session, *dyad, features, settings);
        for (std::size_t second = 0; second < series.seconds(); ++second) {
            const WindowValues row = series.window(second, 1);
            for (std::size_t cell = 0; cell < sums.size(); ++cell) {
                const double first = row[cell / count];
                if (const double product = first * row[cell % count]; isKnown(product)) {
                    ++sums[cell].count;
                    sums[cell].products += product;
                    sums[cell].squaresOfFirst += first * first;
                }
            }
        }
    }
    return sums;
}

std::vector<Feature> prunedFeatures(const std::vector<Feature>& features, const std::vector<JointSums>& sums,
                                    Notes& notes) {
    const auto sumsOf = [&](std::size_t a, std::size_t b) { return sums[a * features.size() + b]; };
    const auto correlation = [&](std::size_t a, std::size_t b) {
        return sumsOf(a, b).products / std::sqrt(sumsOf(a, b).squaresOfFirst * sumsOf(b, a).squaresOfFirst);
    };
    Indices kept;
    for (std::size_t f = 0; f < features.size(); ++f) {
        const auto twin = std::ranges::find_if(
            kept, [&](std::size_t other) { return std::abs(correlation(f, other)) >= mostCorrelation; });
        // Z-scores have a variance of 1 in the pairs where the feature varies, and of 0 in the others.
        if (sumsOf(f, f).products <= leastVariance * sumsOf(f, f).count) {
            notes.push_back({Text::tr("The feature %1 is left out, as it is constant in nearly every pair.")
                                 .arg(featureKey(features[f]))});
        } else if (twin != kept.end()) {
            notes.push_back({Text::tr("The feature %1 is left out, as it repeats %2 (r = %3).")
                                 .arg(featureKey(features[f]), featureKey(features[*twin]),
                                      QLocale().toString(correlation(f, *twin), 'f', 2))});
        } else {
            kept.push_back(f);
        }
    }
    return subsetOf(features, kept);
}

} // namespace

std::vector<Feature> chooseFeatures(std::span<const Session> sessions, const Settings& settings, Notes& notes,
                                    const Job& job) {
    std::vector<Feature> features;
    QStringList lacking;
    for (const Feature feature : requestedFeatures(settings)) {
        if (std::ranges::any_of(sessions,
                                [&](const Session& session) { return hasFeature(session, feature); })) {
            features.push_back(feature);
        } else {
            lacking << featureKey(feature);
        }
    }
    if (!lacking.isEmpty() && !sessions.empty()) {
        notes.push_back(
            {Text::tr("No pair has the streams for these features, so patterns are found without them: %1.")
                 .arg(lacking.join(", "))});
    }
    if (!settings.features.contains("auto", Qt::CaseInsensitive)) {
        return features;
    }
    return prunedFeatures(features, jointSumsOf(sessions, features, settings, job), notes);
}

} // namespace murmr
