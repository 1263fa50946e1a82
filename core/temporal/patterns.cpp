#include "core/temporal/patterns.h"

#include "core/base/text.h"
#include "core/numeric/kmeans.h"
#include "core/temporal/feature_choice.h"
#include "core/temporal/pattern_model.h"
#include "core/temporal/pattern_names.h"
#include "core/temporal/separation.h"
#include "core/temporal/training.h"
#include "core/temporal/window_table.h"

namespace murmr {
namespace {

constexpr std::size_t fewestWindowsPerCluster = 2;

std::unique_ptr<Network> networkFor(const Patterns& patterns, const Settings& settings, const Job& job) {
    return createNetwork({static_cast<int>(patterns.features.size()),
                          static_cast<int>(settings.window.count()), settings.seed},
                         job);
}

Patterns withoutClusters(Patterns patterns, const Phrase& reason) {
    patterns.quality = {.isWeak = true};
    patterns.notes.push_back(
        {reason, Text::phrase("Add longer sessions, or choose a shorter window or other features.")});
    return patterns;
}

/// Numbers the clusters by falling size, and drops those without windows.
Clustering orderedBySize(const Clustering& clustering) {
    Labels labels = numberedBySize(clustering.labels);
    Indices origins;
    for (const Indices& members : membersOf(labels)) {
        origins.push_back(clustering.labels[members.front()]);
    }
    return {clustering.centres.subset(origins), std::move(labels)};
}

void giveNames(Patterns& patterns, const QStringList& names) {
    for (qsizetype c = 0; c < names.size(); ++c) {
        patterns.clusters[c].name = names[c];
    }
}

/// The network, and all of its model but the weights and names.
struct Learnt {
    std::unique_ptr<Network> network;
    PatternModel model;
};

/// Sets the patterns' evidence and quality. Nothing where all windows are alike.
std::optional<Learnt> learn(Patterns& patterns, std::span<const Session> sessions, const WindowSample& sample,
                            int clusterLimit, const Settings& settings, const Job& job) {
    const FirstClusters first = job.run(Stage::SelectK, 0, 0.15, [&](const Job& part) {
        return firstClusters(sample, settings, clusterLimit, part);
    });
    if (std::ranges::max(first.labels) == 0) {
        return std::nullopt;
    }
    patterns.evidence = first.evidence;
    patterns.quality = job.run(Stage::Silhouette, 0.15, 0.2, [&](const Job& part) {
        return separationOf(sessions, patterns.features, sample, first, settings, part);
    });
    // The wait for libtorch is no part of any stage.
    auto network = networkFor(patterns, settings, job);
    const Training training = job.run(Stage::Train, 0.2, 1, [&](const Job& part) {
        return train(*network, sample, first.labels, settings.seed, part);
    });
    patterns.trainedWindows = training.windowCount;
    return Learnt{std::move(network),
                  {.features = patterns.features,
                   .window = settings.window,
                   .centroids = training.centroids,
                   .familiar = familiarWindowsOf(sample, settings.seed),
                   .context = first.scope}};
}

Learnt recall(Patterns& patterns, const Patterns& earlier, const Settings& settings, const Job& job) {
    patterns.evidence = earlier.evidence;
    patterns.quality = earlier.quality;
    Learnt learnt{networkFor(patterns, settings, job), readModel(earlier.model)};
    learnt.network->setWeights(learnt.model.weights);
    return learnt;
}

/// A saved model has no evidence. In a tiny study, the stride limits the number of clusters.
bool canRecall(const Patterns& earlier, const Patterns& patterns, int clusterLimit) {
    const auto earlierWindows = std::ranges::count_if(
        earlier.windows, [](const PatternWindow& window) { return window.cluster != noCluster; });
    return !earlier.evidence.empty() && earlier.features == patterns.features &&
           clusterLimit >= mostPatterns && earlierWindows / fewestWindowsPerCluster >= mostPatterns;
}

void assignAndDescribe(Patterns& patterns, WindowTable& table, Learnt learnt, const Settings& settings,
                       const Job& job) {
    PatternModel& model = learnt.model;
    const Points codes = job.run(Stage::Train, 0, 0.2, [&](const Job& part) {
        return codesOf(*learnt.network, table.usable(), part);
    });
    const Clustering clustering =
        orderedBySize({model.centroids, table.clustersOf(codes, model.centroids, model.context)});
    const auto found = static_cast<int>(clustering.centres.size());
    if (found < settings.clusters.value_or(2)) {
        patterns.notes.push_back(
            {Text::phrase("The windows are too few or too alike for %1 patterns, and fall into %2.")
                 .arg(settings.clusters.value_or(2))
                 .arg(found)});
    }
    table.describe(codes, clustering.labels, found, settings.seed, job.part(0.2, 1));
    model.weights = learnt.network->weights();
    model.centroids = clustering.centres;
    model.names = patternNames(patterns.clusters, patterns.features);
    giveNames(patterns, model.names);
    patterns.model = writeModel(model);
}

} // namespace

Patterns findPatterns(std::span<const Session> sessions, const Settings& settings, const Job& job,
                      const Patterns& atOtherStride) {
    preloadNetwork();
    Patterns patterns;
    StudySeries study;
    auto [table, sample] = job.run(Stage::Features, 0, 0.05, [&](const Job& part) {
        patterns.features = chooseFeatures(sessions, settings, patterns.notes, part);
        study = seriesOf(sessions, patterns.features, settings, part);
        return std::pair(WindowTable(patterns, sessions, study, settings, part),
                         WindowSample(study, settings, part));
    });
    const auto clusterLimit =
        static_cast<int>(std::min(table.usable().size(), sample.size()) / fewestWindowsPerCluster);
    if (clusterLimit < 2) {
        return withoutClusters(patterns,
                               Text::phrase("There are too few windows with data to find patterns in."));
    }
    std::optional<Learnt> learnt =
        canRecall(atOtherStride, patterns, clusterLimit)
            ? recall(patterns, atOtherStride, settings, job)
            : learn(patterns, sessions, sample, clusterLimit, settings, job.part(0.05, 0.75));
    if (!learnt) {
        return withoutClusters(
            patterns, Text::phrase("All windows are alike, so there are no patterns to tell apart."));
    }
    assignAndDescribe(patterns, table, std::move(*learnt), settings, job.part(0.75, 1));
    return patterns;
}

Patterns applyModel(const QByteArray& model, std::span<const Session> sessions, const Settings& settings,
                    const Job& job) {
    const PatternModel saved = readModel(model);
    if (saved.window != settings.window) {
        throw InputError({Text::phrase("The model was trained on windows of %1 s, not %2 s.")
                              .arg(saved.window.count())
                              .arg(settings.window.count()),
                          Text::phrase("Set “window” to %1.").arg(saved.window.count())});
    }
    preloadNetwork();
    Patterns patterns{.features = saved.features, .model = model};
    StudySeries study;
    WindowTable table = job.run(Stage::Features, 0, 0.1, [&](const Job& part) {
        study = seriesOf(sessions, patterns.features, settings, part);
        return WindowTable(patterns, sessions, study, settings, part);
    });
    const auto network = networkFor(patterns, settings, job);
    network->setWeights(saved.weights);
    const Points codes = job.run(Stage::Train, 0.1, 0.3,
                                 [&](const Job& part) { return codesOf(*network, table.usable(), part); });
    table.describe(codes, table.clustersOf(codes, saved.centroids, saved.context), saved.centroids.size(),
                   settings.seed, job.part(0.3, 1));
    giveNames(patterns, saved.names);
    table.flagUnfamiliar(saved.familiar, job);
    return patterns;
}

} // namespace murmr
