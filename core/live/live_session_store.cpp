#include "core/live/live_session.h"

// What a live session writes to its project.

namespace murmr::live {

Recording LiveSession::unsaved() const {
    Recording piece{.objects = m_scene.unsaved()};
    for (const Seat& seat : m_seats) {
        const Headset& headset = seat.headset;
        if (headset.lastSequence() > headset.savedSequence() ||
            (headset.needsSpeech() && headset.unsaved().speech)) {
            piece.participants.push_back(headset.unsaved());
        }
    }
    return piece;
}

void LiveSession::store(const Recording& piece, const QStringList& withNewSpeech) {
    QString name = m_name;
    m_project.transaction([&] {
        // Where an import has replaced the session, it goes on as a new one.
        if (name.isEmpty() || !m_project.isStreamed(name)) {
            const QString today = QDateTime::currentDateTime().toString("'live' yyyy-MM-dd HH.mm");
            name = m_project.beginSession(m_key.isEmpty() ? today : m_key, m_adjustments);
        }
        m_project.extendSession(name, piece, withNewSpeech);
        // What the user has set meanwhile goes first.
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
    if (const Recording piece = unsaved(); !piece.participants.empty()) {
        store(piece);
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
        for (Note& note : seat.headset.notes()) {
            note.session = m_name;
            last.notes.push_back(note);
        }
        ++index;
    }
    store(last, withNewSpeech);
}

} // namespace murmr::live
