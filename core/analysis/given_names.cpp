#include "core/analysis/given_names.h"

#include "core/base/text.h"
#include "core/project/coding_store.h"

#include <numeric>

namespace murmr {
namespace {

constexpr double leastSharedTime = 0.6;

/// By earlier cluster, then new cluster.
using Overlap = std::vector<std::vector<double>>;

/// Pairs go by the names that they were recorded under, which renaming leaves alone.
std::vector<std::pair<QString, QString>> recordedPairs(const SessionResult& session) {
    std::vector<std::pair<QString, QString>> names;
    for (const Pair pair : pairsOf(static_cast<int>(session.people.size()))) {
        const QString a = session.entry.adjustments.recordedNameOf(session.people[pair.a]);
        const QString b = session.entry.adjustments.recordedNameOf(session.people[pair.b]);
        names.emplace_back(std::min(a, b), std::max(a, b));
    }
    return names;
}

void countOverlap(Overlap& overlap, const Run& earlier, std::size_t earlierSession, const Run& run,
                  std::size_t session) {
    const SessionResult& then = earlier.sessions[earlierSession];
    const SessionResult& now = run.sessions[session];
    const auto pairsThen = recordedPairs(then);
    const auto pairsNow = recordedPairs(now);
    const auto windowsThen = earlier.windowsOf(earlierSession);
    for (const PatternWindow& window : run.windowsOf(session)) {
        const auto pair = std::ranges::find(pairsThen, pairsNow[window.pair]);
        const Time middle = now.structure.windows()[window.window].middle() + now.origin - then.origin;
        const int nearest = then.structure.windowAt(middle);
        if (window.cluster == noCluster || pair == pairsThen.end() ||
            !then.structure.windows()[nearest].contains(middle)) {
            continue;
        }
        const int before =
            windowsThen[(pair - pairsThen.begin()) * then.structure.windows().size() + nearest].cluster;
        if (before != noCluster) {
            ++overlap[before][window.cluster];
        }
    }
}

Overlap overlapOf(const Run& earlier, const Run& run) {
    Overlap overlap(earlier.patterns->clusters.size(), std::vector<double>(run.patterns->clusters.size()));
    for (std::size_t session = 0; session < run.sessions.size(); ++session) {
        const auto same =
            std::ranges::find(earlier.sessions, run.sessions[session].entry.folderName,
                              [](const SessionResult& result) { return result.entry.folderName; });
        if (same != earlier.sessions.end()) {
            countOverlap(overlap, earlier, same - earlier.sessions.begin(), run, session);
        }
    }
    return overlap;
}

std::optional<int> successorOf(int cluster, const Overlap& overlap) {
    const std::vector<double>& row = overlap.at(cluster);
    const auto best = static_cast<int>(std::ranges::max_element(row) - row.begin());
    const double sizeNow = std::transform_reduce(overlap.begin(), overlap.end(), 0.0, std::plus(),
                                                 [&](const auto& other) { return other[best]; });
    return row[best] > leastSharedTime * std::max(std::reduce(row.begin(), row.end()), sizeNow)
               ? std::optional(best)
               : std::nullopt;
}

} // namespace

void inheritNames(const Project& project, Run& run) {
    if (run.patterns->clusters.empty()) {
        return;
    }
    QStringList tried;
    for (const auto& [cluster, automatic] : run.automaticNames) {
        tried << run.patterns->clusters[cluster].name;
    }
    for (const RunListing& listing : project.runs()) {
        if (std::ranges::all_of(listing.givenNames,
                                [&](const QString& name) { return tried.contains(name); })) {
            continue;
        }
        const Run earlier = project.run(listing.id);
        const Overlap overlap = overlapOf(earlier, run);
        for (const auto& [cluster, automatic] : earlier.automaticNames) {
            const QString& name = earlier.patterns->clusters[cluster].name;
            if (tried.contains(name)) {
                continue;
            }
            tried << name;
            if (const auto successor = successorOf(cluster, overlap);
                successor && !run.automaticNames.contains(*successor)) {
                run.namePattern(*successor, name);
            } else {
                run.problems.push_back(
                    {Text::phrase("No pattern of this run matches the one that you named “%1”.").arg(name),
                     Text::phrase("The name stays with the earlier run, and returns if its pattern does.")});
            }
        }
    }
}

void namePattern(Project& project, RunId run, int cluster, const QString& name) {
    project.transaction([&] {
        project.namePattern(run, cluster, name);
        const std::vector<coding::Sample> samples = coding::Store::read(project).samples;
        for (const RunListing& other : project.runs()) {
            if (name.isEmpty() || other.id == run || other.patterns == 0 || other.givenNames.contains(name) ||
                std::ranges::count(samples, other.id, &coding::Sample::run) == 0) {
                continue;
            }
            const Run sampled = project.run(other.id);
            const auto same = successorOf(cluster, overlapOf(project.run(run), sampled));
            if (same && !sampled.automaticNames.contains(*same) &&
                std::ranges::count(sampled.patterns->clusters, name, &Pattern::name) == 0) {
                project.namePattern(other.id, *same, name);
            }
        }
    });
}

void checkPatternName(const Run& run, int cluster, const QString& name) {
    const std::vector<Pattern>& patterns = run.patterns->clusters;
    const auto namesake = std::ranges::find(patterns, name, &Pattern::name);
    if (namesake != patterns.end() && namesake - patterns.begin() != cluster) {
        throw InputError(
            {Text::phrase("Another pattern is named “%1”.").arg(name), Text::phrase("Choose another name.")});
    }
}

} // namespace murmr
