#include "core/live/client/script.h"

#include "core/live/protocol.h"
#include "core/recording/alignment.h"
#include "core/recording/session_span.h"

namespace murmr::live {
namespace {

/// Samples this far outside the session still go along, since those inside are interpolated from them.
constexpr Time sampleMargin = 1min;

template <typename Number, std::size_t Size>
QJsonValue listOf(const std::array<Number, Size>& numbers, double factor = 1) {
    QJsonArray list;
    for (const double number : numbers) {
        list << factor * number;
    }
    return isKnown(numbers[0]) ? QJsonValue(list) : QJsonValue();
}

} // namespace

Script::Script(Participant person, std::vector<SceneObject> scene, Interval span, bool levels, const Job& job)
    : m_person(std::move(person)), m_scene(std::move(scene)), m_span(span) {
    m_entries.push_back({Time::min(), Kind::Tick});
    addScene();
    if (m_person.pose) {
        addSamples(Kind::Pose, m_person.pose->times);
    }
    if (m_person.rays) {
        addSamples(Kind::Ray, m_person.rays->times);
    }
    addSpeech(levels, job);
    addGaze();
    // Windows end on whole seconds.
    for (Time time = 1s; time < span.length() + 1s; time += 1s) {
        m_entries.push_back({std::min(time, span.length()), Kind::Tick});
    }
    m_entries.push_back({Time::max(), Kind::Bye});
    std::ranges::stable_sort(m_entries, {}, &Entry::due);
}

void Script::addSamples(Kind kind, const std::vector<Time>& times) {
    // Each sample is sent when the previous one is due, so that at a tick the previous one's duration is
    // known.
    for (std::size_t index = 0; index < times.size(); ++index) {
        if (Interval{m_span.start - sampleMargin, m_span.end + sampleMargin}.contains(times[index]) &&
            times[index] - m_span.start <= longestSession) {
            m_entries.push_back({times[index > 0 ? index - 1 : 0] - m_span.start, kind, -1, index});
        }
    }
}

void Script::addSpans(Kind kind, const IntervalSet& spans, int subject) {
    for (const Interval shared : spans.overlapping(m_span)) {
        // Splits into chunks at whole seconds, since a tick promises that all earlier data has been sent.
        for (Interval rest = Clock{-m_span.start}.toShared(shared.clippedTo(m_span)); !rest.isEmpty();) {
            const Time cut = std::min(rest.end, atSecond(floorSecond(rest.start) + 1));
            m_entries.push_back({cut, kind, subject, m_chunks.size()});
            m_chunks.push_back({std::exchange(rest.start, cut), cut});
        }
    }
}

void Script::addSpeech(bool levels, const Job& job) {
    if (!m_person.speech) {
        return;
    }
    const SpeechStream& speech = *m_person.speech;
    const MediaFile* file = speech.microphone ? &m_person.media.at(*speech.microphone) : nullptr;
    if (file == nullptr || !levels) {
        addSpans(Kind::Speech, speech.segments, 0);
        addSpans(Kind::Speech, speech.segments.gapsWithin(file != nullptr ? file->span() : m_span));
        return;
    }
    m_levels = levelBlocksOf(*file, job);
    for (std::int64_t block = 0; block * levelBlockLength < file->duration; ++block) {
        if (const Time start = file->clock.toShared(block * levelBlockLength);
            !Interval{start, start + levelBlockLength}.clippedTo(m_span).isEmpty()) {
            m_entries.push_back({start - m_span.start, Kind::Levels, -1, static_cast<std::size_t>(block)});
        }
    }
}

void Script::addGaze() {
    if (const auto& gaze = m_person.gaze) {
        addSpans(Kind::Gaze, gaze->isSampled ? gaze->tracked : IntervalSet({m_span}));
        for (int object = 0; object < std::ssize(gaze->objects); ++object) {
            addSpans(Kind::Gaze, gaze->objects[object].spans, object);
        }
    }
}

void Script::addScene() {
    for (int object = 0; object < std::ssize(m_scene); ++object) {
        const std::vector<Placement>& placements = m_scene[object].placements;
        // The one that holds at the start goes first, whenever it was made.
        std::size_t index = 0;
        while (index + 1 < placements.size() && placements[index + 1].time <= m_span.start) {
            ++index;
        }
        m_entries.push_back({Time::min(), Kind::Object, object, index});
        while (++index < placements.size() && placements[index].time <= m_span.end) {
            m_entries.push_back({placements[index].time - m_span.start, Kind::Object, object, index});
        }
    }
}

QJsonObject Script::line(std::size_t index) const {
    QJsonObject json = contentOf(m_entries[index]);
    json.insert(u"seq", static_cast<qint64>(index + 1));
    return json;
}

QJsonObject Script::contentOf(const Entry& entry) const {
    const auto& [due, kind, subject, item] = entry;
    switch (kind) {
    case Kind::Object: {
        const SceneObject& object = m_scene[subject];
        const Placement& placement = object.placements[item];
        const bool isBox = object.shape == SceneObject::Shape::Box;
        return {{"type", "object"},
                {"t", toSeconds(std::max(due, Time()))},
                {"id", QString::number(subject)},
                {"name", object.name},
                {"centre", listOf(placement.centre)},
                {isBox ? "size" : "radius", isBox ? listOf(placement.halfSize, 2) : placement.halfSize[0]},
                {"rotation", listOf(placement.rotation)}};
    }
    case Kind::Pose: {
        const PoseStream& pose = *m_person.pose;
        return {{"type", "pose"},
                {"t", secondsOf(pose.times[item])},
                {"position", listOf(pose.positions[item])},
                {"rotation", listOf(pose.rotations.empty() ? unknownRotation : pose.rotations[item])}};
    }
    case Kind::Ray:
        return {{"type", "ray"},
                {"t", secondsOf(m_person.rays->times[item])},
                {"origin", listOf(m_person.rays->origins[item])},
                {"direction", listOf(m_person.rays->directions[item])}};
    case Kind::Speech:
        return {{"type", "speech"},
                {"start", toSeconds(m_chunks[item].start)},
                {"end", toSeconds(m_chunks[item].end)},
                {"on", subject == 0}};
    case Kind::Gaze:
        return {{"type", "gaze"},
                {"start", toSeconds(m_chunks[item].start)},
                {"end", toSeconds(m_chunks[item].end)},
                {"object", subject < 0 ? QString() : m_person.gaze->objects[subject].object}};
    case Kind::Levels: {
        const LevelBlock block = m_levels(item);
        return {{"type", "levels"}, {"t", secondsOf(block.start)}, {"db", block.decibels}};
    }
    case Kind::Tick:
        return {{"type", "tick"}, {"t", toSeconds(std::max(due, Time()))}};
    case Kind::Bye:
        break;
    }
    return {{"type", "bye"}, {"end", toSeconds(m_span.length())}};
}

std::vector<Script> scriptsOf(const ImportedSession& session, bool levels, const Job& job) {
    const auto& [recording, adjustments] = session;
    std::vector<Participant> people;
    for (const Participant& person : recording.participants) {
        if (const PersonAdjustments& own = adjustments.of(person.name); !own.isExcluded) {
            people.push_back(aligned(person, own));
        }
    }
    SessionSpan found = findSessionSpan(people, adjustments);
    if (found.obstacle) {
        found.obstacle->session = recording.name;
        throw InputError(*found.obstacle);
    }
    std::vector<Script> scripts;
    for (Participant& person : people) {
        const QJsonObject hello{{"type", "hello"},
                                {"version", protocolVersion},
                                {"session", adjustments.name.isEmpty() ? recording.name : adjustments.name},
                                {"person", person.name},
                                {"label", adjustments.nameOf(person.name)},
                                {"condition", adjustments.condition},
                                {"head_as_gaze", adjustments.headAsGaze},
                                {"session_time", true}};
        const auto scene = scripts.empty() ? recording.objects : std::vector<SceneObject>();
        scripts.emplace_back(std::move(person), scene, found.span, levels, job).hello = hello;
    }
    return scripts;
}

} // namespace murmr::live
