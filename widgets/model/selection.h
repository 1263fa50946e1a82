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
    const SessionResult* session() const;
    /// The session's speech, gaze and media. Null until they are loaded.
    const Session* streams() const { return m_streams.get(); }

    int sessionIndex() const { return m_state.session; }
    int pairIndex() const { return m_state.pair; }
    const std::vector<Pair>& pairs() const { return m_pairs; }
    Pair pair() const { return m_pairs.at(m_state.pair); }
    Channel channel() const { return m_state.channel; }
    Time playhead() const { return m_state.playhead; }

    int window() const { return windowAt(playhead()); }
    Interval windowSpan() const { return session()->structure.windows()[window()]; }
    int windowAt(Time time) const { return session()->structure.windowAt(time); }
    /// The pair in the window; null where the run has no patterns.
    const PatternWindow* patternWindow(int pair, int window) const;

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
    void channelChanged();
    void pairChanged();
    void windowChanged();
    void playheadMoved();
    void failed(const murmr::Note& note);

private:
    struct State {
        int session = 0;
        int pair = 0;
        Channel channel = Channel::Fused;
        Time playhead{};
    };

    void adoptRun();
    void moveTo(State wanted, bool isNewRun = false);
    void loadStreams();

    const Document& m_document;
    std::shared_ptr<const Run> m_run;
    std::shared_ptr<const Session> m_streams;
    std::vector<Pair> m_pairs;
    State m_state;
    Worker m_loader;
};

/// Such as A – B.
QString pairText(const SessionResult& session, Pair pair);

/// Such as 1:03–1:35.
QString spanText(Interval span);

/// The name of the window's pattern, or why it has none. `window` may be null.
QString patternText(const Run& run, const PatternWindow* window);

} // namespace murmr
