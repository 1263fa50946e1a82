#include "core/temporal/results/window_table.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/numeric/umap.h"
#include "core/temporal/results/pattern_names.h"
#include "core/temporal/results/silhouettes.h"

namespace murmr {
namespace {

Problem unusableWindowsProblem(const Session& session, std::size_t unusable, std::size_t all) {
    return {.what = Text::phrase("%1 of %2 windows get no pattern, as under half of their values are known.")
                        .arg(unusable)
                        .arg(all),
            .remedy = Text::phrase("If a stream is missing, set “features” to those that the session has."),
            .session = session.name};
}

} // namespace

WindowTable::WindowTable(Patterns& patterns, std::span<const Session> sessions, const StudyWindows& study)
    : m_patterns(patterns), m_study(study) {
    Indices usable(sessions.size());
    for (const WindowPlace& place : study.places) {
        ++usable[place.session];
    }
    PatternWindow row;
    row.umap.fill(static_cast<float>(unknown));
    row.latent.fill(static_cast<float>(unknown));
    for (row.session = 0; row.session < std::ssize(sessions); ++row.session) {
        const Session& session = sessions[row.session];
        const auto count = std::ssize(study.settings.windowsIn(session.duration));
        m_firstRows.push_back(patterns.windows.size());
        m_windowsPerPair.push_back(count);
        for (row.pair = 0; row.pair < std::ssize(session.dyads); ++row.pair) {
            for (row.window = 0; row.window < count; ++row.window) {
                patterns.windows.push_back(row);
            }
        }
        const std::size_t all = count * session.dyads.size();
        if (const std::size_t unusable = all - usable[row.session];
            4 * unusable > all && !patterns.features.empty()) {
            patterns.problems.push_back(unusableWindowsProblem(session, unusable, all));
        }
    }
}

PatternWindow& WindowTable::rowOf(std::size_t usable) const {
    const auto [session, pair, window] = m_study.places[usable];
    return m_patterns.windows[m_firstRows[session] + pair * m_windowsPerPair[session] + window];
}

void WindowTable::describe(const Points& codes, const Labels& labels, std::size_t clusters, const Job& job) {
    job.run(Stage::Silhouette, 0, 0.15,
            [&](const Job& part) { addSilhouettes(m_patterns.quality, m_study, codes, labels, part); });
    const Points map = job.run(Stage::Umap, 0.15, 0.95, [&](const Job& part) {
        return umap(codes, {.seed = m_study.settings.seed}, part);
    });
    job.run(Stage::Explain, 0.95, 1, [&](const Job& part) {
        for (std::size_t i = 0; i < m_study.size(); ++i) {
            PatternWindow& window = rowOf(i);
            window.cluster = labels[i];
            window.latent.fill(0);
            std::ranges::copy(map[i], window.umap.begin());
            std::ranges::copy(codes[i], window.latent.begin());
        }
        m_patterns.clusters = namedPatterns(m_study.behaviour, labels, clusters);
        auto members = membersOf(labels);
        members.resize(clusters);
        const std::vector<MeanSd> overStudy = pooledMeanSds(m_study.series, m_study.features.size());
        parallelFor(clusters, part,
                    [&](std::size_t c) { addProfile(m_patterns.clusters[c], members[c], overStudy); });
    });
}

void WindowTable::setNovelty(const std::function<float(std::size_t)>& noveltyAt, const Job& job) {
    parallelFor(m_study.size(), [&](std::size_t i) {
        job.checkpoint();
        rowOf(i).novelty = noveltyAt(i);
    });
    if (const auto count = std::ranges::count_if(m_patterns.windows, &PatternWindow::isUnfamiliar);
        count > 0) {
        m_patterns.problems.push_back(
            {Text::phrase(
                 "%1 of %2 windows are unlike anything that the model was trained on, and are flagged.")
                 .arg(count)
                 .arg(m_study.size()),
             Text::phrase(
                 "They have the nearest pattern, which may not describe them. If they are many, analyse "
                 "without the model.")});
    }
}

void WindowTable::addProfile(Pattern& pattern, const Indices& members,
                             std::span<const MeanSd> overStudy) const {
    for (std::size_t feature = 0; feature < overStudy.size(); ++feature) {
        std::vector<double> means;
        std::vector<double> scores;
        for (const std::size_t member : members) {
            const DyadSeries& series =
                m_study.series[m_study.places[member].session][m_study.places[member].pair];
            means.push_back(series.meanIn(m_study.values[member], feature));
            scores.push_back(ZScore(m_patterns.method == PatternMethod::Markov
                                        ? overStudy[feature]
                                        : series.meanSd(feature))(means.back()));
        }
        pattern.means.push_back(meanSdOf(means).mean);
        pattern.profile.push_back(meanSdOf(scores).mean);
    }
}

} // namespace murmr
