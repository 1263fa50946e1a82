#include "core/live/cues.h"

#include "core/base/text.h"
#include "core/structure/subgroups.h"

#include <numeric>

namespace murmr::live {
namespace {

/// Chance alone gives a group about this modularity.
constexpr double leastModularity = 0.1;
/// Below this share of a window, the others hardly interact either, so no one counts as left out.
constexpr double leastActivity = 0.25;

/// For each person, the mean share of the window that their out-edges have. Unknown where those were measured
/// for under half of it.
std::vector<double> strengthsIn(const WindowResult& window, Channel channel) {
    std::vector<double> strengths(window.people.size(), unknown);
    if (!window.structure.graphs.contains(channel)) {
        return strengths;
    }
    const Graph graph = window.structure.graphs.at(channel).graph(0);
    for (int person = 0; person < graph.size; ++person) {
        double sum = 0;
        int count = 0;
        for (int other = 0; other < graph.size; ++other) {
            if (const Edge& edge = graph.edge(person, other); edge.coverage >= 0.5) {
                sum += edge.weight / edge.coverage;
                ++count;
            }
        }
        strengths[person] = count > 0 ? sum / count / toSeconds(window.span().length()) : unknown;
    }
    return strengths;
}

/// What the others have together, and how many of them are known.
std::pair<double, int> othersOf(std::vector<double> strengths, int person) {
    strengths[person] = unknown;
    std::erase_if(strengths, std::not_fn(isKnown));
    return {std::accumulate(strengths.begin(), strengths.end(), 0.0), static_cast<int>(strengths.size())};
}

bool isLeftOut(const std::vector<std::vector<double>>& channels, int person) {
    bool hasEvidence = false;
    for (const std::vector<double>& strengths : channels) {
        const auto [sum, count] = othersOf(strengths, person);
        if (isKnown(strengths[person]) && sum + strengths[person] > 0) {
            if (3 * strengths[person] * count >= sum) {
                return false;
            }
            hasEvidence = hasEvidence || sum >= leastActivity;
        }
    }
    return hasEvidence;
}

/// Such as “A, B | C, D”, or empty. Someone alone is no subgroup.
QString splitOf(const WindowResult& window) {
    if (!window.structure.graphs.contains(Channel::Fused)) {
        return {};
    }
    const Subgroups found = findSubgroups(window.structure.graphs.at(Channel::Fused).graph(0));
    QStringList groups;
    for (const std::vector<int>& members : found.members) {
        QStringList names;
        std::ranges::transform(members, std::back_inserter(names),
                               [&](int member) { return window.people[member]; });
        if (names.size() > 1) {
            groups << names.join(", ");
        }
    }
    return groups.size() > 1 && found.modularity >= leastModularity ? groups.join(" | ") : QString();
}

} // namespace

QString Cue::text() const {
    return std::array{Text::tr("%1 has been left out for %2."), Text::tr("%1 has not spoken for %2."),
                      Text::tr("%1 has done most of the talking for %2."),
                      Text::tr("The group has been split into %1 for %2.")}
        .at(static_cast<int>(kind))
        .arg(who, clockText(span.length()));
}

std::vector<Cue> cuesAfter(const WindowResult& window, const std::vector<Cue>& before) {
    std::vector<Cue> cues;
    const auto add = [&](CueKind kind, const QString& who) {
        const auto earlier =
            std::ranges::find_if(before, [&](const Cue& cue) { return cue.kind == kind && cue.who == who; });
        cues.push_back(
            {kind,
             who,
             {(earlier != before.end() ? earlier->span : window.span()).start, window.span().end}});
    };
    std::vector<std::vector<double>> channels;
    std::ranges::transform(measuredChannels, std::back_inserter(channels),
                           std::bind_front(strengthsIn, std::cref(window)));
    const std::vector<double> speech = strengthsIn(window, Channel::Conversation);
    for (int person = 0; person < window.people.size(); ++person) {
        const auto [othersSpeech, others] = othersOf(speech, person);
        if (isLeftOut(channels, person)) {
            add(CueKind::LeftOut, window.people[person]);
        }
        if (speech[person] == 0) {
            add(CueKind::Quiet, window.people[person]);
        }
        if (others > 1 && speech[person] > 2 * othersSpeech) {
            add(CueKind::Dominant, window.people[person]);
        }
    }
    if (const QString split = splitOf(window); !split.isEmpty()) {
        add(CueKind::Split, split);
    }
    return cues;
}

} // namespace murmr::live
