#include "core/live/live_session.h"

// What a live session writes to its project.

namespace murmr::live {

Recording LiveSession::unsaved() const {
    Recording chunk{.objects = m_scene.unsaved()};
    for (const Seat& seat : m_seats) {
        const Headset& headset = seat.headset;
        if (headset.lastSequence() > headset.savedSequence() ||
            (headset.needsSpeech() && headset.unsaved().speech)) {
            chunk.participants.push_back(headset.unsaved());
        }
    }
    return chunk;
}

void LiveSession::store(const Recording& chunk, const QStringList& withNewSpeech) {
    QString name = m_name;
    m_project.transaction([&] {
        // Where an import has replaced the session, it goes on as a new one.
        if (name.isEmpty() || !m_project.isStreamed(name)) {
            const QString today = QDateTime::currentDateTime().toString("'live' yyyy-MM-dd HH.mm");
            name = m_project.beginSession(m_key.isEmpty() ? today : m_key, m_adjustments);
        }
        m_project.extendSession(name, chunk, withNewSpeech);
        // Adjustments that the user has made in the meantime take precedence.
        for (SessionEntry& entry : m_hasNewAdjustments ? m_project.sessions() : std::vector<SessionEntry>()) {
            if (Adjustments& stored = entry.adjustments; entry.folderName == name) {
                stored.people.insert(m_adjustments.people.begin(), m_adjustments.people.end());
                stored.end = stored.end ? stored.end : m_adjustments.end;
                m_project.setAdjustments(name, stored);
            }
        }
    });
    m_name = name;
    m_hasNewAdjustments = false;
    m_scene.markSaved();
    for (Seat& seat : m_seats) {
        seat.headset.markSaved();
    }
}

void LiveSession::save() {
    if (const Recording chunk = unsaved(); !chunk.participants.empty()) {
        store(chunk);
    }
}

void LiveSession::finish() {
    save();
    if (m_name.isEmpty()) {
        return;
    }
    // One who leaves early does not end the session for the others.
    if (std::ranges::all_of(m_seats, [](const Seat& seat) {
            return seat.isVacant() || seat.headset.statedEnd().has_value();
        })) {
        for (const Seat& seat : m_seats) {
            m_adjustments.end = std::max(m_adjustments.end, seat.headset.statedEnd());
        }
        m_hasNewAdjustments = true;
    }
    Recording last;
    QStringList withNewSpeech;
    const std::vector<IntervalSet> speech = speechFromLevels({0s, longestSession});
    for (std::size_t index = 0; const Seat& seat : m_seats) {
        if (seat.headset.needsSpeech()) {
            last.participants.push_back({seat.headset.name(), SpeechStream{speech[index]}});
            withNewSpeech << seat.headset.name();
        }
        for (Problem& problem : seat.headset.problems()) {
            problem.session = m_name;
            last.problems.push_back(problem);
        }
        ++index;
    }
    store(last, withNewSpeech);
}

} // namespace murmr::live
