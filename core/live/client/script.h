#pragma once

#include "core/import/import.h"
#include "core/live/microphone.h"

namespace murmr::live {

/// All the lines that one person's headset would have sent, in session time. They are made when asked for,
/// so a replay can go on from any of them.
class Script {
public:
    /// `person` and `scene` are on the shared clock, where the session is `span`. With `levels`, speech that
    /// was found in a sound file goes as that file's levels.
    Script(Participant person, std::vector<SceneObject> scene, Interval span, bool levels, const Job& job);

    /// Without the token.
    QJsonObject hello;

    std::size_t size() const { return m_entries.size(); }
    /// When to send it, within the session.
    Time dueTime(std::size_t index) const {
        return std::clamp(m_entries[index].due, Time(), m_span.length());
    }
    /// Its “seq” is index + 1.
    QJsonObject line(std::size_t index) const;

private:
    enum class Kind : std::uint8_t { Object, Pose, Ray, Speech, Gaze, Levels, Tick, Bye };
    struct Entry {
        Time due{};
        Kind kind{};
        /// The object, or −1 for none. For speech, 0 while the person speaks.
        int subject = -1;
        /// An index into the samples, the placements or m_chunks.
        std::size_t item = 0;
    };

    void addSamples(Kind kind, const std::vector<Time>& times);
    void addSpans(Kind kind, const IntervalSet& spans, int subject = -1);
    void addSpeech(bool levels, const Job& job);
    void addGaze();
    void addScene();
    QJsonObject contentOf(const Entry& entry) const;
    double secondsOf(Time shared) const { return toSeconds(shared - m_span.start); }

    Participant m_person;
    std::vector<SceneObject> m_scene;
    Interval m_span;
    std::vector<Interval> m_chunks;
    std::function<LevelBlock(std::size_t)> m_levels;
    std::vector<Entry> m_entries;
};

/// One for each person who is not excluded. Throws InputError where the streams do not share a clock.
std::vector<Script> scriptsOf(const ImportedSession& session, bool levels, const Job& job);

} // namespace murmr::live
