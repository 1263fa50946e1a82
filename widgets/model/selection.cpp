#include "widgets/model/selection.h"

#include "core/base/failure.h"
#include "core/base/text.h"

namespace murmr {

Selection::Selection(const Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&document, &Document::runChanged, this, &Selection::adoptRun);
}

const SessionResult* Selection::session() const {
    return m_run ? &m_run->sessions.at(m_state.session) : nullptr;
}

const PatternWindow* Selection::patternWindow(int pair, int window) const {
    const auto windows = m_run->windowsOf(m_state.session);
    return windows.empty() ? nullptr : &windows[pair * session()->structure.windows().size() + window];
}

void Selection::selectSession(int session) {
    if (session != m_state.session) {
        selectWindow(session, 0, 0);
    }
}

void Selection::selectPair(int pair) {
    moveTo({m_state.session, pair, m_state.channel, m_state.playhead});
}

void Selection::selectChannel(Channel channel) {
    moveTo({m_state.session, m_state.pair, channel, m_state.playhead});
}

void Selection::seek(Time time) {
    moveTo({m_state.session, m_state.pair, m_state.channel, time});
}

void Selection::selectWindow(int session, int pair, int window) {
    if (m_run && session >= 0 && session < std::ssize(m_run->sessions)) {
        const auto windows = m_run->sessions[session].structure.windows();
        moveTo({session, pair, m_state.channel,
                windows[std::clamp(window, 0, static_cast<int>(windows.size()) - 1)].middle()});
    }
}

void Selection::adoptRun() {
    const QString shown = m_run ? session()->entry.folderName : QString();
    m_run = m_document.run();
    if (!m_run) {
        m_state = {};
        m_pairs.clear();
        moveTo(m_state, true);
        return;
    }
    // After another analysis the user stays where they were.
    const auto same = std::ranges::find(m_run->sessions, shown,
                                        [](const SessionResult& result) { return result.entry.folderName; });
    State wanted = m_state;
    wanted.session = static_cast<int>(same - m_run->sessions.begin());
    if (same == m_run->sessions.end()) {
        wanted = {0, 0, Channel::Fused, m_run->sessions.front().structure.windows().front().middle()};
    }
    moveTo(wanted, true);
}

void Selection::moveTo(State wanted, bool isNewRun) {
    if (!m_run && !isNewRun) {
        return;
    }
    const bool isNewSession = isNewRun || wanted.session != m_state.session;
    const int windowBefore = isNewSession ? -1 : window();
    if (m_run) {
        const SessionResult& next = m_run->sessions.at(wanted.session);
        if (isNewSession) {
            m_pairs = pairsOf(static_cast<int>(next.people.size()));
        }
        wanted.pair = std::clamp(wanted.pair, 0, static_cast<int>(m_pairs.size()) - 1);
        wanted.playhead = std::clamp(wanted.playhead, Time{}, next.duration());
        if (const ChannelGraphs& graphs = next.structure.graphs;
            !graphs.empty() && !graphs.contains(wanted.channel)) {
            wanted.channel = graphs.contains(Channel::Fused) ? Channel::Fused : graphs.begin()->first;
        }
    }
    const State before = std::exchange(m_state, wanted);

    if (isNewSession) {
        m_streams.reset();
    }
    if (isNewRun) {
        Q_EMIT runChanged();
    }
    if (isNewSession) {
        Q_EMIT sessionChanged();
        loadStreams();
    }
    if (isNewSession || before.channel != wanted.channel) {
        Q_EMIT channelChanged();
    }
    if (isNewSession || before.pair != wanted.pair) {
        Q_EMIT pairChanged();
    }
    if (isNewSession || windowBefore != window()) {
        Q_EMIT windowChanged();
    }
    if (isNewSession || before.playhead != wanted.playhead) {
        Q_EMIT playheadMoved();
    }
}

void Selection::loadStreams() {
    m_loader.abandon();
    Q_EMIT streamsChanged();
    if (!m_run) {
        return;
    }
    m_loader.enqueue(
        [project = m_document.project(), entry = session()->entry,
         settings = m_run->settings](const Job& job) {
            return std::make_shared<const Session>(project->prepare(entry, settings, job));
        },
        [this](std::shared_ptr<const Session> streams) {
            if (std::cmp_equal(streams->members.size(), session()->people.size())) {
                m_streams = std::move(streams);
                Q_EMIT streamsChanged();
            }
        },
        [this](const std::exception_ptr& failure) { Q_EMIT failed(explanationOf(failure)); });
}

QString spanText(Interval span) {
    return Selection::tr("%1–%2").arg(clockText(span.start), clockText(span.end));
}

QString patternText(const Run& run, const PatternWindow* window) {
    if (window == nullptr) {
        return Selection::tr("Patterns were not computed");
    }
    return window->cluster == noCluster ? Selection::tr("Too little data for a pattern")
                                        : run.patterns->clusters[window->cluster].name;
}

QString pairText(const SessionResult& session, Pair pair) {
    return Selection::tr("%1 – %2").arg(session.people[pair.a], session.people[pair.b]);
}

} // namespace murmr
