#pragma once

#include "core/import/streams/object_index.h"
#include "core/live/clock_estimate.h"
#include "core/live/microphone.h"
#include "core/live/scene.h"
#include "core/live/status.h"
#include "core/recording/growing_streams.h"

namespace murmr::live {

/// One person's part in a live session. It outlasts their connections.
class Headset {
public:
    /// `origin` is session time 0 on steadyNow().
    Headset(const Line& hello, Time origin);

    const QString& name() const { return m_name; }
    /// The name to show.
    const QString& label() const { return m_label; }
    /// Whether its times are its own, and need pings to become the session's.
    bool hasOwnClock() const { return m_hasOwnClock; }
    ClockEstimate& clock() { return m_clock; }

    /// Takes a line of data, wholly or, after an InputError, not at all.
    void take(const Line& line, Scene& scene);
    /// For speech that was found in its microphone's levels.
    void addSpeech(Interval span, bool isSpeaking = true);

    std::int64_t lastSequence() const { return m_lastSequence; }
    std::int64_t lineCount() const { return m_lineCount; }
    std::int64_t savedSequence() const { return m_savedSequence; }
    /// How far it says that it has got.
    Time progress() const;
    /// The time up to which results are final, whatever the headset still sends.
    Time frontier() const;
    bool hasLeft() const { return m_hasLeft; }
    void rejoin() { m_hasLeft = false; }
    /// The end of the session, if its goodbye stated one.
    std::optional<Time> statedEnd() const { return m_statedEnd; }

    /// Null unless it sends levels.
    const Microphone* microphone() const { return m_microphone ? &*m_microphone : nullptr; }
    bool needsSpeech() const { return m_microphone && !m_sendsSpeech; }

    GrowingStreams& recent() { return m_recent; }
    Participant unsaved() const { return m_unsaved.slice(m_name); }
    void markSaved();
    /// Reports the data that it lost or sent out of order.
    Problems problems() const;
    /// All but what concerns its connection and the others.
    HeadsetStatus status() const;

private:
    /// The end of a stream's last span on both clocks. A span that continues it must join it without a gap,
    /// even if the clock offset has changed.
    struct Seam {
        Time own = Time::min();
        Time shared{};
    };
    struct Look {
        Time time{};
        /// Unset where tracking was lost.
        std::optional<QString> object;
    };

    Time timeIn(const Line& line, const char* key) const;
    Interval spanIn(const Line& line, Seam& seam) const;
    QString objectIn(const Line& line);
    void addGaze(Interval span, const QString& object);
    void takeData(const Line& line, Scene& scene);
    void takePose(const Line& line);
    void takeRay(const Line& line);
    void takeLook(const Line& line);
    void takeLevels(const Line& line);

    QString m_name;
    QString m_label;
    bool m_hasOwnClock;
    bool m_hasHeadRays;
    Time m_origin;
    ClockEstimate m_clock;
    ObjectIndex m_objects{{}};

    GrowingStreams m_recent;
    GrowingStreams m_unsaved;
    std::optional<Microphone> m_microphone;
    bool m_sendsSpeech = false;
    Seam m_speechSeam;
    Seam m_gazeSeam;
    std::optional<Look> m_look;
    std::optional<Time> m_lastPose;
    std::optional<Time> m_lastRay;
    std::optional<Time> m_lastSpeech;
    std::optional<Time> m_lastGaze;
    std::optional<Time> m_tick;

    std::int64_t m_lineCount = 0;
    std::int64_t m_lastSequence = 0;
    std::int64_t m_savedSequence = 0;
    std::int64_t m_lostLines = 0;
    std::int64_t m_disorderedSamples = 0;
    bool m_hasLeft = false;
    std::optional<Time> m_statedEnd;
};

} // namespace murmr::live
