#include "core/temporal/window_table.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/numeric/cluster_scores.h"
#include "core/numeric/umap.h"

namespace murmr {
namespace {

/// The silhouette takes quadratic time, so beyond this it is that of a sample.
constexpr std::size_t mostSilhouetteWindows = 100'000;
/// Training sets centroids 2 apart, so a code on one of them has odds of 55 to 1 against another.
constexpr float codeVariance = 0.5F;

Note unusableWindowsNote(const Session& session, std::size_t unusable, std::size_t all) {
    return {.what = Text::phrase("%1 of %2 windows get no pattern, as under half of their values are known.")
                        .arg(unusable)
                        .arg(all),
            .remedy = Text::phrase("If a stream is missing, set “features” to those that the session has."),
            .session = session.name};
}

} // namespace

WindowTable::WindowTable(Patterns& patterns, std::span<const Session> sessions, const StudySeries& study,
                         const Settings& settings, const Job& job)
    : m_patterns(patterns),
      m_context{.reach = static_cast<std::int32_t>(settings.window / 2 / settings.stride)} {
    std::size_t track = 0;
    std::size_t firstMoment = 0;
    PatternWindow row;
    row.umap.fill(static_cast<float>(unknown));
    row.latent.fill(static_cast<float>(unknown));
    for (row.session = 0; row.session < std::ssize(sessions); ++row.session) {
        const auto& series = study[row.session];
        const auto count = std::ssize(settings.windowsIn(sessions[row.session].duration));
        std::size_t unusable = 0;
        for (row.pair = 0; row.pair < std::ssize(series); ++row.pair, ++track) {
            job.checkpoint();
            for (row.window = 0; row.window < count; ++row.window) {
                const WindowValues values =
                    series[row.pair].window(row.window * settings.stride.count(), settings.window.count());
                if (isUsable(values)) {
                    m_rows.push_back(patterns.windows.size());
                    m_values.push_back(values);
                    m_context.add(track, firstMoment + row.window);
                } else {
                    ++unusable;
                }
                patterns.windows.push_back(row);
            }
        }
        firstMoment += count + m_context.reach;
        if (4 * unusable > count * series.size() && !patterns.features.empty()) {
            patterns.notes.push_back(
                unusableWindowsNote(sessions[row.session], unusable, count * series.size()));
        }
    }
}

Labels WindowTable::clustersOf(const Points& codes, const Points& centroids, ContextScope scope) const {
    return settledByContext(chancesOf(codes, centroids, codeVariance), m_context, scope);
}

void WindowTable::describe(const Points& codes, const Labels& labels, std::size_t clusters,
                           std::uint64_t seed, const Job& job) {
    m_patterns.quality.latentSilhouette = job.run(Stage::Silhouette, 0, 0.25, [&](const Job& part) {
        const Indices scored = sampleIndices(codes.size(), mostSilhouetteWindows, seed);
        return silhouette(codes.subset(scored), subsetOf(labels, scored), part);
    });
    const Points map =
        job.run(Stage::Umap, 0.25, 0.95, [&](const Job& part) { return umap(codes, {.seed = seed}, part); });
    job.run(Stage::Explain, 0.95, 1, [&](const Job& part) {
        for (std::size_t i = 0; i < m_rows.size(); ++i) {
            PatternWindow& window = m_patterns.windows[m_rows[i]];
            window.cluster = labels[i];
            std::ranges::copy(map[i], window.umap.begin());
            std::ranges::copy(codes[i], window.latent.begin());
        }
        auto members = membersOf(labels);
        members.resize(clusters);
        m_patterns.clusters.resize(clusters);
        parallelFor(clusters, part, [&](std::size_t c) { m_patterns.clusters[c] = patternOf(members[c]); });
    });
}

void WindowTable::flagUnfamiliar(const FamiliarWindows& familiar, const Job& job) {
    parallelFor(m_rows.size(), [&](std::size_t i) {
        job.checkpoint();
        m_patterns.windows[m_rows[i]].novelty = noveltyOf(m_values[i], familiar);
    });
    if (const auto count = std::ranges::count_if(m_patterns.windows, &PatternWindow::isUnfamiliar);
        count > 0) {
        m_patterns.notes.push_back(
            {Text::phrase(
                 "%1 of %2 windows are unlike anything that the model was trained on, and are flagged.")
                 .arg(count)
                 .arg(m_rows.size()),
             Text::phrase(
                 "They have the nearest pattern, which may not describe them. If they are many, analyse "
                 "without the model.")});
    }
}

Pattern WindowTable::patternOf(const Indices& members) const {
    const std::size_t features = m_patterns.features.size();
    Pattern pattern{{}, std::ssize(members), std::vector<double>(features)};
    std::vector<double> counts(features);
    for (const std::size_t member : members) {
        for (WindowValues rest = m_values[member]; !rest.empty(); rest = rest.subspan(features)) {
            for (std::size_t f = 0; f < features; ++f) {
                pattern.profile[f] += isKnown(rest[f]) ? rest[f] : 0;
                counts[f] += isKnown(rest[f]) ? 1 : 0;
            }
        }
    }
    std::ranges::transform(pattern.profile, counts, pattern.profile.begin(),
                           [](double sum, double count) { return count > 0 ? sum / count : unknown; });
    return pattern;
}

} // namespace murmr
