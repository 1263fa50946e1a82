#include "core/base/text.h"
#include "core/temporal/results/pattern_names.h"
#include "widgets/model/selection.h"

#include <numeric>

namespace murmr {

QString spanText(Interval span) {
    return Selection::tr("%1–%2").arg(clockText(span.start), clockText(span.end));
}

QString patternText(const Run& run, const PatternWindow* window) {
    if (window == nullptr) {
        return Selection::tr("Patterns were not computed");
    }
    if (window->cluster == noCluster) {
        return Selection::tr("Too little data for a pattern");
    }
    const QString name = patternTitle(run.patterns->clusters[window->cluster].name);
    return window->isUnfamiliar() ? Selection::tr("%1, but unlike anything that the model has seen").arg(name)
                                  : name;
}

QString pairText(const SessionResult& session, Pair pair) {
    return Selection::tr("%1 – %2").arg(session.people[pair.a], session.people[pair.b]);
}

QString windowText(const SessionResult& session, Pair pair, int window) {
    return Selection::tr("%1, %2").arg(pairText(session, pair),
                                       spanText(session.structure.windows()[window]));
}

QString windowText(const Run& run, const PatternWindow& window) {
    const SessionResult& session = run.sessions[window.session];
    const Pair pair = pairsOf(static_cast<int>(session.people.size()))[window.pair];
    return Selection::tr("%1, %2").arg(session.entry.name(), windowText(session, pair, window.window));
}

int percentOf(const std::vector<Pattern>& patterns, int cluster) {
    const double total = std::transform_reduce(patterns.begin(), patterns.end(), 0.0, std::plus(),
                                               std::mem_fn(&Pattern::windowCount));
    return qRound(100 * static_cast<double>(patterns[cluster].windowCount) / std::max(total, 1.0));
}

} // namespace murmr
