#include "core/temporal/paper/model_search.h"

#include "core/numeric/cluster_scores.h"
#include "core/numeric/kmeans.h"
#include "core/temporal/features/summaries.h"
#include "core/temporal/paper/network_loader.h"
#include "core/temporal/paper/training.h"

namespace murmr::paper {
namespace {

struct Candidate {
    ModelTrial trial;
    Settings settings;
    Architecture architecture;
    Options options;
};

std::vector<Candidate> candidatesAround(const Settings& settings) {
    std::vector<Candidate> candidates{{{"none", {}}, settings}};
    const auto vary = [&](const char* parameter, const QString& value) -> Candidate& {
        return candidates.emplace_back(Candidate{{parameter, value}, settings});
    };
    for (const auto window : {8s, 16s, 32s}) {
        if (window != settings.window) {
            Settings& changed =
                vary("window", QString("%1:%2").arg(window.count()).arg(window.count() / 2)).settings;
            changed.window = window;
            changed.stride = window / 2;
        }
    }
    for (const double weight : {0.3, 0.4, 0.6, 0.7}) {
        vary("lambda", QString::number(weight)).options.clusterWeight = weight;
    }
    vary("kernel", "5").architecture.kernel = 5;
    for (const int size : {16, 64}) {
        vary("filters", QString::number(size)).architecture.filters = size;
    }
    for (const int size : {16, 64}) {
        vary("hidden", QString::number(size)).architecture.hidden = size;
    }
    for (const double share : {0.1, 0.3}) {
        vary("dropout", QString::number(share)).architecture.dropout = share;
    }
    return candidates;
}

ModelTrial scored(const Candidate& candidate, std::span<const Session> training,
                  std::span<const Session> heldOut, std::span<const Feature> features, const Job& job) {
    ModelTrial trial = candidate.trial;
    const Settings& settings = candidate.settings;
    const StudyWindows seen(training, features, settings, job.silent());
    const StudyWindows unseen(heldOut, features, settings, job.silent());
    if (std::cmp_less(std::min(seen.size(), unseen.size()), 2 * *settings.clusters)) {
        return trial;
    }
    const auto network = createNetwork({.features = static_cast<int>(features.size()),
                                        .seconds = static_cast<int>(settings.window.count()),
                                        .seed = settings.seed,
                                        .architecture = candidate.architecture},
                                       job);
    const Training trained = train(*network, fastSampleOf(seen, candidate.options), settings.clusters,
                                   settings.seed, candidate.options, job.part(0, 0.9));

    const auto windows = fastSampleOf(unseen, candidate.options);
    const Points codes = codesOf(*network, windows, job.part(0.9, 1));
    const Labels labels = assignToNearest(codes, trained.centroids).labels;
    trial.latentSilhouette = silhouette(codes, labels);
    trial.summarySilhouette = silhouette(plainSummaries(windows, features.size()), labels);
    trial.reconstructionError = network->reconstructionError(startsOf(windows));
    return trial;
}

} // namespace

std::vector<ModelTrial> searchModels(std::span<const Session> sessions, std::span<const Feature> features,
                                     const Settings& settings, int clusters, const Job& job) {
    if (sessions.size() < 2) {
        return {};
    }
    preloadNetwork();
    std::vector<Session> training;
    std::vector<Session> heldOut;
    const std::size_t period = std::min<std::size_t>(sessions.size(), 4);
    for (std::size_t number = 1; const Session& session : sessions) {
        (number++ % period == 0 ? heldOut : training).push_back(session);
    }
    Settings fixed = settings;
    fixed.clusters = clusters;
    const std::vector<Candidate> candidates = candidatesAround(fixed);
    const auto count = static_cast<double>(candidates.size());
    std::vector<ModelTrial> trials;
    for (const Candidate& candidate : candidates) {
        const auto done = static_cast<double>(trials.size());
        trials.push_back(
            scored(candidate, training, heldOut, features, job.part(done / count, (done + 1) / count)));
    }
    return trials;
}

} // namespace murmr::paper
