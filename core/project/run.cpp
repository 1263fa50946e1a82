#include "core/project/run.h"

#include "core/base/text.h"
#include "core/structure/window_stretch.h"
#include "core/temporal/results/pattern_text.h"

namespace murmr {

Caveats Caveats::of(Channel channel) const {
    const bool isFused = channel == Channel::Fused;
    return {hasSeparateOrigins && (isFused || channel == Channel::Proximity || channel == Channel::Addressed),
            usesHeadAsGaze && (isFused || channel == Channel::Attention || channel == Channel::Addressed)};
}

QString Caveats::text() const {
    return ((usesHeadAsGaze ? Text::tr("Head direction stands in for gaze.") : QString()) + ' ' +
            (hasSeparateOrigins ? Text::tr("The headsets may not share an origin.") : QString()))
        .trimmed();
}

QString Caveats::keys() const {
    return (QString(usesHeadAsGaze ? "head_as_gaze " : "") + (hasSeparateOrigins ? "separate_origins" : ""))
        .trimmed();
}

void Run::namePattern(int cluster, const QString& name) {
    QString& shown = patterns->clusters.at(cluster).name;
    const auto automatic = automaticNames.emplace(cluster, shown).first;
    shown = name.isEmpty() ? automatic->second : name;
    if (name.isEmpty()) {
        automaticNames.erase(automatic);
    }
}

void Run::addWindowEpisodes() {
    std::vector<Episode>& episodes = patterns->episodes;
    for (const PatternWindow& window : patterns->windows) {
        if (window.cluster == noCluster) {
            continue;
        }
        const Interval span = ownStretchOf(sessions[window.session].structure, window.window);
        if (!episodes.empty() && std::tie(episodes.back().session, episodes.back().pair,
                                          episodes.back().cluster, episodes.back().span.end) ==
                                     std::tie(window.session, window.pair, window.cluster, span.start)) {
            episodes.back().span.end = span.end;
        } else {
            episodes.push_back(
                {.session = window.session, .pair = window.pair, .cluster = window.cluster, .span = span});
        }
    }
    std::ranges::stable_sort(episodes, {},
                             [](const Episode& episode) { return std::pair(episode.session, episode.pair); });
}

std::span<const PatternWindow> Run::windowsOf(std::size_t session) const {
    if (!patterns) {
        return {};
    }
    return std::ranges::equal_range(patterns->windows, static_cast<std::int32_t>(session), {},
                                    &PatternWindow::session);
}

QString summaryOf(const Run& run) {
    QString summary = Text::tr("%Ln session(s) analysed.", nullptr, static_cast<int>(run.sessions.size()));
    if (run.patterns && !run.patterns->clusters.empty()) {
        summary += ' ' + Text::tr("%Ln pattern(s) in %L1 windows.", nullptr,
                                  static_cast<int>(run.patterns->clusters.size()))
                             .arg(run.patterns->windows.size());
        if (run.patterns->quality.isWeak) {
            summary += ' ' + weakStructureText();
        }
    }
    return summary;
}

} // namespace murmr
