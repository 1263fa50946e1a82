#include "core/import/session/assign_tracks.h"

#include "core/import/streams/tier.h"
#include "core/recording/object_names.h"

#include <algorithm>
#include <set>

namespace murmr {
namespace {

using TierStream = SpeakerRole::Stream;

std::optional<TierStream> streamNamedIn(const QString& name) {
    const bool isGaze =
        matchesAnyPhrase(name, {"gaze", "look", "looking", "attention", "fixation", "fixations"});
    const bool isSpeech = matchesAnyPhrase(name, {"speech", "speaking", "talk", "voice", "vad", "utterance",
                                                  "utterances", "transcript", "words", "silences"});
    if (isGaze == isSpeech) {
        return std::nullopt;
    }
    return isGaze ? TierStream::Gaze : TierStream::Speech;
}

bool isBlank(const Tier& tier) {
    return std::ranges::all_of(
        tier.labels, [&](const Label& label) { return label.text.isEmpty() && !tier.isEmptyLabelSpeech; });
}

/// Every label says "speech", or the like.
bool isMarkedAsSpeech(const Tier& tier) {
    return !isBlank(tier) && std::ranges::all_of(tier.labels, [&](const Label& label) {
        return (label.text.isEmpty() && !tier.isEmptyLabelSpeech) ||
               streamNamedIn(label.text) == TierStream::Speech;
    });
}

class TrackAssigner {
public:
    TrackAssigner(const LoadedFile& loaded, const Roster& roster)
        : m_file(loaded.file), m_roster(roster), m_stem(QFileInfo(m_file.path).completeBaseName()) {
        const std::vector<Track>& tracks = loaded.content.tracks;
        m_hasOneName = std::ranges::adjacent_find(tracks, std::not_equal_to(), &Track::name) == tracks.end();
        std::set<std::size_t> kinds;
        for (const Track& track : tracks) {
            kinds.insert(track.stream.index());
        }
        m_isOnePersons = kinds.size() == tracks.size();
    }

    QString nameOf(const Track& track) const { return track.name.isEmpty() ? m_stem : track.name; }

    /// Returns nullopt if the user has to choose the role.
    std::optional<SpeakerRole> roleOf(const Track& track) const {
        const Tier* tier = std::get_if<Tier>(&track.stream);
        if (tier == nullptr && !m_file.owner.isEmpty() && m_isOnePersons) {
            return SpeakerRole{m_roster.ownerOf(m_file)};
        }
        if (std::optional<SpeakerRole> role = m_roster.mapped(nameOf(track), m_file)) {
            return role;
        }
        if (tier != nullptr) {
            const std::optional<SpeakerRole> role = roleOfTier(nameOf(track), *tier);
            return role || !isBlank(*tier) ? role : SpeakerRole();
        }
        const QString person =
            track.name.isEmpty() && m_hasOneName ? m_roster.ownerOf(m_file) : m_roster.named(track.name);
        return person.isEmpty() ? std::nullopt : std::optional(SpeakerRole{person});
    }

    /// Whether this is a label track of the whole session, which is split into one tier per speaker.
    bool splitsBySpeaker(const Track& track) const {
        const Tier* tier = std::get_if<Tier>(&track.stream);
        return tier != nullptr && tier->mayNameSpeakers && !m_roster.mapped(m_stem, m_file) &&
               streamNamedIn(m_stem) != TierStream::Gaze &&
               (m_roster.ownerOf(m_file).isEmpty() || (m_file.owner.isEmpty() && namesSeveralPeople(*tier)));
    }

private:
    /// If the labels name several people, `group1.txt` belongs to the group even if someone is called 1.
    bool namesSeveralPeople(const Tier& tier) const {
        std::set<QString> texts;
        for (const Label& label : tier.labels) {
            texts.insert(label.text);
        }
        const QStringList names(texts.begin(), texts.end());
        return std::ranges::count_if(m_roster.people(), [&](const QString& person) {
                   return !findName(person, names).isEmpty();
               }) > 1;
    }

    std::optional<SpeakerRole> roleOfTier(const QString& name, const Tier& tier) const {
        std::optional<TierStream> stream = streamNamedIn(name);
        if (!stream && (m_hasOneName || !m_roster.named(name).isEmpty())) {
            stream = streamNamedIn(m_stem);
        }
        // A tier with exactly a person's name holds that person's speech.
        if (!stream && (!m_roster.named(name).isEmpty() || isMarkedAsSpeech(tier))) {
            stream = TierStream::Speech;
        }
        QString person = m_roster.named(tier.participant);
        person = person.isEmpty() ? m_roster.mentionedIn(name) : person;
        if (person.isEmpty() && (m_hasOneName || withoutStreamWords(name).isEmpty())) {
            person = m_roster.ownerOf(m_file);
        }
        return stream && !person.isEmpty() ? std::optional(SpeakerRole{person, *stream}) : std::nullopt;
    }

    const SessionFile& m_file;
    const Roster& m_roster;
    QString m_stem;
    bool m_hasOneName = false;
    /// No kind of stream occurs twice.
    bool m_isOnePersons = false;
};

} // namespace

std::vector<AssignedTrack> assignTracks(LoadedFile& loaded, const Roster& roster, const QString& folder) {
    std::vector<Track>& tracks = loaded.content.tracks;
    if (tracks.size() == 1 && TrackAssigner(loaded, roster).splitsBySpeaker(tracks.front())) {
        tracks = tiersBySpeaker(std::get<Tier>(tracks.front().stream), loaded.file.path);
    }
    const TrackAssigner assigner(loaded, roster);
    UnmappedSpeakers::Question question{
        loaded.file.path, folder, {}, roster.isOpen() ? QStringList() : roster.people()};
    std::vector<AssignedTrack> assigned;
    for (Track& track : tracks) {
        const std::optional<SpeakerRole> role = assigner.roleOf(track);
        if (!role) {
            question.names << qualifiedName(assigner.nameOf(track), loaded.file);
            question.areTiers = question.areTiers || std::holds_alternative<Tier>(track.stream);
        } else if (!role->person.isEmpty()) {
            AssignedTrack& result = assigned.emplace_back(AssignedTrack{role->person, loaded.file});
            std::visit(
                [&]<typename Stream>(Stream& stream) {
                    if constexpr (!std::is_same_v<Stream, Tier>) {
                        result.stream = std::move(stream);
                    } else if (role->stream == TierStream::Gaze) {
                        result.stream = gazeOfTier(stream, loaded.file.path, loaded.content.problems);
                    } else {
                        result.stream = speechOfTier(stream, loaded.file.path, loaded.content.problems);
                    }
                },
                track.stream);
        }
    }
    if (!question.names.isEmpty()) {
        question.names.removeDuplicates();
        throw UnmappedSpeakers(question);
    }
    return assigned;
}

} // namespace murmr
