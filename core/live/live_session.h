#pragma once

#include "core/live/headset.h"
#include "core/live/protocol.h"
#include "core/live/window_analysis.h"
#include "core/project/project.h"

#include <list>

namespace murmr::live {

/// A headset, and what the session knows of its connection.
struct Seat {
    Headset headset;
    bool isConnected = false;
    /// Why its last connection ended.
    QString trouble;
    /// For how long it has stood still while others moved on.
    Time stalled{};
    /// At the last beat.
    Time progress{};
    std::int64_t lineCount = 0;

    /// It left without any data, as when it came back under another name.
    bool isVacant() const { return !isConnected && headset.lineCount() == 0; }
};

/// A session while it is streamed. It holds only what is unsaved and what the next window needs.
class LiveSession {
public:
    /// Session time 0 is now. `model` may be null.
    LiveSession(Project& project, const Line& hello, const Settings& settings, const LoadedModel* model,
                const Patience& patience);

    /// What its headsets call it, which may be nothing.
    const QString& key() const { return m_key; }
    /// Tells it from earlier and later sessions of that name.
    const QString& id() const { return m_id; }
    /// Its name in the project. Empty until it is first saved.
    const QString& name() const { return m_name; }

    /// That of the person, new or from before. Throws InputError where there is no room for them.
    Seat& seatFor(const Line& hello);
    void take(Seat& seat, const Line& line) { seat.headset.take(line, m_scene); }

    /// Whether all the data of the next window is there, or will not be waited for.
    bool hasWindow() const { return m_analysis.nextWindow().end <= frontier(); }
    std::optional<WindowResult> analyseWindow();

    /// Call it once per beat, before save().
    SessionStatus beat();
    /// Appends what has come to the project. After an InputError all is kept for the next call.
    void save();
    /// Everyone has said goodbye, or has been gone for too long.
    bool isOver() const;
    /// From now on no one is waited for.
    void close() { m_isClosed = true; }
    /// Saves the remaining data, the session's end, its problems, and the speech detected in the complete
    /// microphone levels.
    void finish();

private:
    Time progress() const;
    Time frontier() const;
    bool isAwaited(const Seat& seat) const;
    /// Adds the speech in the levels that are new up to then.
    void listenUntil(Time time);
    std::vector<IntervalSet> speechFromLevels(Interval span) const;
    Recording unsaved() const;
    void store(const Recording& chunk, const QStringList& withNewSpeech = {});

    Project& m_project;
    Patience m_patience;
    QString m_key;
    QString m_id;
    QString m_name;
    Time m_origin = steadyNow();
    Adjustments m_adjustments;
    bool m_hasNewAdjustments = false;
    std::list<Seat> m_seats;
    Scene m_scene;
    WindowAnalysis m_analysis;
    Time m_listenedUntil{};
    Time m_lastBeat = m_origin;
    Time m_deserted{};
    bool m_isClosed = false;
};

} // namespace murmr::live
