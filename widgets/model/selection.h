#pragma once

#include "widgets/model/document.h"

namespace murmr {

/// What all views look at: a session of the current run, a pair, a channel, and the playhead.
/// The current window is the one whose middle is nearest to the playhead.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(const Document& document, QObject* parent = nullptr);

    /// Both are null where nothing has been analysed, and all else is then meaningless.
    const Run* run() const { return m_run.get(); }
    /// Its graphs follow the thresholds as they are set now, which may not be the run's.
    const SessionResult* session() const;
    /// The run's, with those thresholds.
    const Settings& settings() const { return m_settings; }
    /// The session's speech, gaze and media. Null until they are loaded.
    const Session* streams() const { return m_streams.get(); }

    int sessionIndex() const { return m_state.session; }
    int pairIndex() const { return m_state.pair; }
    const std::vector<Pair>& pairs() const { return m_pairs; }
    Pair pair() const { return m_pairs.at(m_state.pair); }
    /// In pairs().
    int indexOf(Pair pair) const;
    Channel channel() const { return m_state.channel; }
    Time playhead() const { return m_state.playhead; }

    int window() const { return windowAt(playhead()); }
    Interval windowSpan() const { return session()->structure.windows()[window()]; }
    int windowAt(Time time) const { return session()->structure.windowAt(time); }
    /// The pair in the window; null where the run has no patterns.
    const PatternWindow* patternWindow(int pair, int window) const;

    /// A span that the user marked on the timeline.
    std::optional<Interval> brush() const { return m_brush; }
    /// The brush, or else the current window.
    Interval focusSpan() const { return m_brush.value_or(windowSpan()); }
    /// The sociograms over the brush, as span 0. Null without one, and until the streams are loaded.
    const Structure* brushedStructure() const { return m_brushed ? &*m_brushed : nullptr; }
    /// Which of Patterns::windows the user has lassoed. Empty where none is.
    const std::vector<bool>& marked() const { return m_marked; }
    bool isMarked(const PatternWindow& window) const;

    void setBrush(std::optional<Interval> span);
    void setMarked(std::vector<bool> windows);
    void selectWindow(const PatternWindow& window) {
        selectWindow(window.session, window.pair, window.window);
    }
    void selectSession(int session);
    void selectPair(int pair);
    void selectChannel(Channel channel);
    void seek(Time time);
    /// Puts the playhead in the middle of the window.
    void selectWindow(int session, int pair, int window);

Q_SIGNALS:
    // A change also sends the signals of what depends on it: a new session brings a new pair, and so on.
    void runChanged();
    void sessionChanged();
    void streamsChanged();
    /// The channel, or its graphs.
    void channelChanged();
    void brushChanged();
    void markedChanged();
    void pairChanged();
    void windowChanged();
    void playheadMoved();
    void failed(const murmr::Problem& problem);

private:
    struct State {
        int session = 0;
        int pair = 0;
        Channel channel = Channel::Fused;
        Time playhead{};
    };

    void adoptRun();
    void moveTo(State wanted, bool isNewRun = false);
    Settings liveSettings() const;
    void loadStreams();
    void adoptStreams(Session streams, std::optional<SessionResult> redrawn);
    Channel availableChannel(Channel wanted) const;

    const Document& m_document;
    std::shared_ptr<const Run> m_run;
    std::shared_ptr<const Session> m_streams;
    Settings m_settings;
    std::optional<SessionResult> m_redrawn;
    std::optional<Interval> m_brush;
    std::optional<Structure> m_brushed;
    std::vector<bool> m_marked;
    std::vector<Pair> m_pairs;
    State m_state;
    Worker m_loader;
};

/// Such as A – B.
QString pairText(const SessionResult& session, Pair pair);

/// Such as A – B, 1:03–1:35.
QString windowText(const SessionResult& session, Pair pair, int window);
/// The same after the name of the session.
QString windowText(const Run& run, const PatternWindow& window);

/// Such as 1:03–1:35.
QString spanText(Interval span);

/// The pattern's share of the windows that have one.
int percentOf(const std::vector<Pattern>& patterns, int cluster);

/// The name of the window's pattern, or why it has none. `window` may be null.
QString patternText(const Run& run, const PatternWindow* window);

} // namespace murmr
