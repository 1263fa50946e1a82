#include "widgets/model/selection.h"

#include "core/analysis/analyse.h"
#include "core/base/failure.h"

namespace murmr {

Selection::Selection(const Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&document, &Document::projectChanged, this, [this] {
        m_marked.clear();
        m_brush.reset();
    });
    connect(&document, &Document::runChanged, this, &Selection::adoptRun);
    connect(&document, &Document::contentsChanged, this, [this] {
        if (m_run && m_run == m_document.run() && liveSettings() != m_settings) {
            loadStreams();
        }
    });
}

const SessionResult* Selection::session() const {
    if (m_redrawn) {
        return &*m_redrawn;
    }
    return m_run ? &m_run->sessions.at(m_state.session) : nullptr;
}

const PatternWindow* Selection::patternWindow(int pair, int window) const {
    const auto windows = m_run->windowsOf(m_state.session);
    return windows.empty() ? nullptr : &windows[pair * session()->structure.windows().size() + window];
}

int Selection::indexOf(Pair pair) const {
    return static_cast<int>(std::ranges::find(m_pairs, pair) - m_pairs.begin());
}

bool Selection::isMarked(const PatternWindow& window) const {
    return !m_marked.empty() && m_marked[&window - m_run->patterns->windows.data()];
}

void Selection::setBrush(std::optional<Interval> span) {
    const Interval inside = span && m_run ? span->clippedTo({0s, session()->duration()}) : Interval{};
    m_brush = inside.isEmpty() ? std::nullopt : std::optional(inside);
    m_brushed.reset();
    if (m_brush && m_streams) {
        m_brushed = structureOver(*m_brush, session()->structure, *m_streams, m_settings);
    }
    Q_EMIT brushChanged();
}

void Selection::setMarked(std::vector<bool> windows) {
    m_marked = std::ranges::count(windows, true) > 0 ? std::move(windows) : std::vector<bool>();
    Q_EMIT markedChanged();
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
    const std::shared_ptr<const Run> before = std::exchange(m_run, m_document.run());
    // The same run comes again after a pattern was named, or the file was read anew.
    const bool isSameRun = before && m_run && before->id == m_run->id && before->created == m_run->created;
    const std::optional<Interval> brush = m_brush;
    if (!isSameRun) {
        m_marked.clear();
    }
    if (!m_run) {
        m_state = {};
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
    if (isSameRun && brush) {
        setBrush(brush);
    }
}

void Selection::moveTo(State wanted, bool isNewRun) {
    if (!m_run && !isNewRun) {
        return;
    }
    const bool isNewSession = isNewRun || wanted.session != m_state.session;
    const int windowBefore = isNewSession ? -1 : window();
    const State before = std::exchange(m_state, wanted);
    if (isNewSession) {
        m_streams.reset();
        m_redrawn.reset();
        m_brush.reset();
        m_brushed.reset();
        m_pairs = pairsOf(m_run ? static_cast<int>(session()->people.size()) : 0);
    }
    if (m_run) {
        m_state.pair = std::clamp(wanted.pair, 0, static_cast<int>(m_pairs.size()) - 1);
        m_state.playhead = std::clamp(wanted.playhead, Time{}, session()->duration());
        m_state.channel = availableChannel(wanted.channel);
    }

    if (isNewRun) {
        Q_EMIT runChanged();
        Q_EMIT markedChanged();
    }
    if (isNewSession) {
        loadStreams();
        Q_EMIT sessionChanged();
        Q_EMIT streamsChanged();
        Q_EMIT brushChanged();
    }
    if (isNewSession || before.channel != m_state.channel) {
        Q_EMIT channelChanged();
    }
    if (isNewSession || before.pair != m_state.pair) {
        Q_EMIT pairChanged();
    }
    if (isNewSession || windowBefore != window()) {
        Q_EMIT windowChanged();
    }
    if (isNewSession || before.playhead != m_state.playhead) {
        Q_EMIT playheadMoved();
    }
}

Channel Selection::availableChannel(Channel wanted) const {
    const ChannelGraphs& graphs = session()->structure.graphs;
    if (graphs.empty() || graphs.contains(wanted)) {
        return wanted;
    }
    return graphs.contains(Channel::Fused) ? Channel::Fused : graphs.begin()->first;
}

Settings Selection::liveSettings() const {
    Settings live = m_document.settings();
    // The windows must stay those of the patterns.
    live.skip = m_run->settings.skip;
    live.window = m_run->settings.window;
    live.stride = m_run->settings.stride;
    return live;
}

void Selection::loadStreams() {
    m_loader.abandon();
    if (!m_run) {
        return;
    }
    m_settings = liveSettings();
    m_loader.enqueue(
        [project = m_document.project(), run = m_run, index = m_state.session,
         settings = m_settings](const Job& job) {
            const SessionResult& stored = run->sessions[index];
            Session streams = project->prepare(stored, settings, job);
            const auto redrawn = settings == run->settings
                                     ? std::nullopt
                                     : std::optional(resultOf(stored.entry, streams, settings, job));
            return std::pair(std::move(streams), redrawn);
        },
        [this](auto loaded) { adoptStreams(std::move(loaded.first), std::move(loaded.second)); },
        [this](const std::exception_ptr& failure) { Q_EMIT failed(explanationOf(failure)); });
}

void Selection::adoptStreams(Session streams, std::optional<SessionResult> redrawn) {
    const bool haveGraphsChanged = redrawn || m_redrawn;
    m_streams = std::make_shared<const Session>(std::move(streams));
    m_redrawn = std::move(redrawn);
    m_state.channel = availableChannel(m_state.channel);
    setBrush(m_brush);
    Q_EMIT streamsChanged();
    if (haveGraphsChanged) {
        Q_EMIT channelChanged();
    }
}

} // namespace murmr
