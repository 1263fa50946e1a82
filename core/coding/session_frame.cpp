#include "core/coding/session_frame.h"

#include "core/base/parallel.h"

namespace murmr::coding {

SessionFrame::SessionFrame(SessionEntry entry, const Session& session)
    : m_entry(std::move(entry)), m_origin(session.origin), m_duration(session.duration) {
    for (const Member& member : session.members) {
        m_media[m_entry.adjustments.recordedNameOf(member.name)] = member.media;
    }
}

Place SessionFrame::placeOf(const QString& first, const QString& second) const {
    return {m_entry.folderName, std::min(first, second), std::max(first, second)};
}

std::pair<QString, QString> SessionFrame::namesOf(const Place& place) const {
    const QString a = m_entry.adjustments.nameOf(place.a);
    const QString b = m_entry.adjustments.nameOf(place.b);
    return {std::min(a, b), std::max(a, b)};
}

Clock SessionFrame::tableClockOf(const QString& person) const {
    return m_entry.adjustments.of(person).tableClock.then({-m_origin});
}

Window SessionFrame::anchored(const Place& place, Interval span) const {
    Anchor anchor{place.a, {}, tableClockOf(place.a).toOwn(span.start), span.start + m_origin};
    const Footage footage = footageOf(place, span);
    int best = 0;
    for (int person = 0; person < 2; ++person) {
        for (const MediaFile& file : footage.media.at(person)) {
            if (const int merit = file.hasPicture ? 2 : 1; merit > best) {
                best = merit;
                anchor = {person == 0 ? place.a : place.b, file.name(), file.clock.toOwn(span.start),
                          anchor.shared};
            }
        }
    }
    return {place, anchor, span.length()};
}

Interval SessionFrame::spanOf(const Window& window) const {
    const Anchor& anchor = window.start;
    Time start = anchor.shared - m_origin;
    Time now = start;
    if (anchor.file.isEmpty()) {
        now = tableClockOf(anchor.person).toShared(anchor.own);
    } else if (const auto person = m_media.find(anchor.person); person != m_media.end()) {
        const auto file = std::ranges::find(person->second, anchor.file, &MediaFile::name);
        now = file != person->second.end() ? file->clock.toShared(anchor.own) : start;
    }
    // Converting to a drifting clock and back causes rounding, which must not move a window off its whole
    // second.
    if (std::chrono::abs(now - start) > 2us) {
        start = now;
    }
    return {start, start + window.length};
}

Footage SessionFrame::footageOf(const Place& place, Interval span) const {
    Footage footage{span};
    for (int person = 0; person < 2; ++person) {
        if (const auto found = m_media.find(person == 0 ? place.a : place.b); found != m_media.end()) {
            std::ranges::copy_if(
                found->second, std::back_inserter(footage.media.at(person)),
                [&](const MediaFile& file) { return !file.span().clippedTo(span).isEmpty(); });
        }
    }
    return footage;
}

void addFrames(Frames& frames, const std::set<QString>& folders, const Project& project, const Run* run,
               const Job& job) {
    std::map<QString, SessionEntry> entries;
    for (const SessionEntry& entry : project.sessions()) {
        entries[entry.folderName] = entry;
    }
    for (const SessionResult& session : sessionsOf(run)) {
        entries[session.entry.folderName] = session.entry;
    }
    std::vector<std::pair<SessionFrame*, const SessionEntry*>> wanted;
    for (const QString& folder : folders) {
        const auto [frame, isNew] = frames.try_emplace(folder, SessionEntry{.folderName = folder}, Session());
        if (isNew && entries.contains(folder)) {
            wanted.emplace_back(&frame->second, &entries[folder]);
        }
    }
    parallelFor(wanted.size(), job, [&](std::size_t i) {
        const SessionEntry& entry = *wanted[i].second;
        *wanted[i].first = SessionFrame(entry, project.prepare(entry, Settings(), job.silent()));
    });
}

} // namespace murmr::coding
