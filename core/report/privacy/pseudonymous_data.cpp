#include "core/report/privacy/pseudonyms.h"

#include <QRegularExpression>

#include <numeric>

namespace murmr::report {
namespace {

/// For each place in the sorted list, where its item was before.
std::vector<int> sortingOrderOf(const QStringList& names) {
    std::vector<int> order(names.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int place) { return names[place]; });
    return order;
}

void reorderPeople(Structure& structure, const std::vector<int>& order) {
    for (auto& [channel, series] : structure.graphs) {
        const GraphSeries before = series;
        for (std::size_t span = 0; span < series.spanCount(); ++span) {
            std::vector<double>& centrality = structure.metrics.at(channel)[span].centrality;
            const std::vector<double> scores = centrality;
            for (int source = 0; source < series.size; ++source) {
                centrality[source] = scores[order[source]];
                for (int target = 0; target < series.size; ++target) {
                    series.edge(span, source, target) = before.graph(span).edge(order[source], order[target]);
                }
            }
        }
    }
}

/// Appends the windows or the episodes of session `from`, as those of session `to` with its people in the new
/// order.
template <typename Item>
void appendReordered(std::vector<Item>& all, const std::vector<Item>& before, int from, int to,
                     const std::vector<int>& order) {
    const auto append = [&](int fromPair, int toPair) {
        for (Item item : std::ranges::equal_range(before, std::pair(from, fromPair), {}, [](const Item& one) {
                 return std::pair(one.session, one.pair);
             })) {
            item.session = to;
            item.pair = toPair;
            all.push_back(item);
        }
    };
    append(wholeGroup, wholeGroup);
    const std::vector<Pair> pairs = pairsOf(static_cast<int>(order.size()));
    for (int pair = 0; pair < std::ssize(pairs); ++pair) {
        const auto [a, b] = std::minmax(order[pairs[pair].a], order[pairs[pair].b]);
        append(static_cast<int>(std::ranges::find(pairs, Pair{a, b}) - pairs.begin()), pair);
    }
}

} // namespace

SessionEntry Pseudonyms::renamed(SessionEntry entry) const {
    const Group group = m_groups.value(entry.folderName);
    entry.adjustments.name = group.session;
    for (const auto& [recorded, standIn] : group.people) {
        entry.adjustments.people[recorded].name = standIn;
    }
    return entry;
}

std::vector<SessionEntry> Pseudonyms::appliedTo(std::vector<SessionEntry> entries) const {
    if (m_isOn) {
        std::ranges::transform(entries, entries.begin(), std::bind_front(&Pseudonyms::renamed, this));
        std::ranges::sort(entries, {}, &SessionEntry::name);
    }
    return entries;
}

Run Pseudonyms::appliedTo(Run run) const {
    if (!m_isOn) {
        return run;
    }
    QStringList names;
    for (const SessionResult& session : run.sessions) {
        names << renamed(session.entry).name();
    }
    std::vector<SessionResult> sessions;
    std::vector<PatternWindow> windows;
    std::vector<Episode> episodes;
    for (const int index : sortingOrderOf(names)) {
        SessionResult session = std::move(run.sessions[index]);
        const Adjustments real = std::exchange(session.entry, renamed(session.entry)).adjustments;
        for (QString& name : session.people) {
            name = session.entry.adjustments.nameOf(real.recordedNameOf(name));
        }
        const std::vector<int> order = sortingOrderOf(session.people);
        session.people.sort();
        reorderPeople(session.structure, order);
        if (run.patterns) {
            appendReordered(windows, run.patterns->windows, index, static_cast<int>(sessions.size()), order);
            appendReordered(episodes, run.patterns->episodes, index, static_cast<int>(sessions.size()),
                            order);
        }
        sessions.push_back(std::move(session));
    }
    run.sessions = std::move(sessions);
    run.input = appliedTo(std::move(run.input));
    if (run.patterns) {
        run.patterns->windows = std::move(windows);
        run.patterns->episodes = std::move(episodes);
    }
    return run;
}

coding::CodingData Pseudonyms::appliedTo(coding::CodingData codingData) const {
    if (m_isOn) {
        for (auto& [folder, frame] : codingData.frames) {
            frame.rename(renamed(frame.entry()));
        }
        for (auto& [coder, answers] : std::exchange(codingData.labels, {})) {
            codingData.labels[m_coders.value(coder, coder)] = std::move(answers);
        }
    }
    return codingData;
}

Problems Pseudonyms::appliedTo(Problems problems) const {
    // Matches from the first quotation mark to the last, in any language, since a name may contain some too.
    static const QRegularExpression quoted("(?s)(?<=[“„«]).*(?=[”“»])");
    if (m_isOn) {
        for (Problem& problem : problems) {
            problem.what = Phrase::inEachLanguage(
                [&](const QString& code) { return problem.what.in(code).replace(quoted, withheld); });
            problem.session = lookUp(m_sessions, problem.session);
            problem.participant = person(problem.participant);
        }
        std::ranges::stable_sort(problems, {}, [this](const Problem& problem) {
            return std::tuple(problem.session, problem.participant, inText(problem.what.english()));
        });
    }
    return problems;
}

} // namespace murmr::report
