#include "core/project/sqlite_failure.h"
#include "core/project/stored_values.h"
#include "core/project/stores.h"

namespace murmr {
namespace {

static_assert(sizeof(Interval) == 16 && sizeof(Placement) == 72, "The schema states these layouts");

void writeParticipant(Database& database, RecordingId recording, const Participant& person) {
    const auto id = database.execute("INSERT INTO participant VALUES (NULL, ?, ?)", recording, person.name);
    if (const auto& speech = person.speech) {
        database.execute("INSERT INTO speech VALUES (?, ?, ?, ?)", id, speech->microphone,
                         speech->segments.intervals(),
                         speech->heard ? std::optional(speech->heard->intervals()) : std::nullopt);
    }
    if (const auto& gaze = person.gaze) {
        database.execute("INSERT INTO gaze VALUES (?, ?, ?)", id, gaze->isSampled, gaze->tracked.intervals());
        for (int position = 0; const ObjectGaze& object : gaze->objects) {
            database.execute("INSERT INTO gaze_object VALUES (?, ?, ?, ?)", id, position++, object.object,
                             object.spans.intervals());
        }
    }
    if (const auto& rays = person.rays) {
        database.execute("INSERT INTO rays VALUES (?, ?, ?, ?, ?)", id, rays->isHeadRelative, rays->times,
                         rays->origins, rays->directions);
    }
    if (const auto& pose = person.pose) {
        database.execute("INSERT INTO pose VALUES (?, ?, ?, ?)", id, pose->times, pose->positions,
                         pose->rotations);
    }
    for (int position = 0; const MediaFile& file : person.media) {
        database.execute("INSERT INTO media VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", id, position++,
                         database.relativePath(file.path), file.duration, file.hasPicture, file.hasSound,
                         file.clock.offset, file.clock.driftPpm, file.clockMethod, file.name());
    }
}

std::vector<MediaFile> readMedia(const Database& database, std::int64_t participant) {
    std::vector<MediaFile> media;
    Query rows = database.select("SELECT path, duration, has_picture, has_sound, clock_offset, drift_ppm, "
                                 "clock_method, name FROM media WHERE participant = ? ORDER BY position",
                                 participant);
    while (rows.next()) {
        media.push_back({database.absolutePath(rows.text()), rows.time(), rows.flag(), rows.flag(),
                         Clock{rows.time(), rows.real()}, static_cast<ClockMethod>(rows.integer())});
        if (const QString name = rows.text(); name != media.back().name()) {
            media.back().formerName = name;
        }
    }
    return media;
}

std::optional<GazeStream> readGaze(const Database& database, std::int64_t participant) {
    Query row = database.select("SELECT tracked, is_sampled FROM gaze WHERE participant = ?", participant);
    if (!row.next()) {
        return std::nullopt;
    }
    GazeStream gaze{{}, IntervalSet(row.array<Interval>()), row.flag()};
    Query objects = database.select(
        "SELECT name, spans FROM gaze_object WHERE participant = ? ORDER BY position", participant);
    while (objects.next()) {
        gaze.objects.push_back({objects.text(), IntervalSet(objects.array<Interval>())});
    }
    return gaze;
}

Participant readParticipant(const Database& database, std::int64_t id, const QString& name) {
    Participant person{name};
    person.media = readMedia(database, id);
    person.gaze = readGaze(database, id);
    if (Query row =
            database.select("SELECT segments, heard, microphone FROM speech WHERE participant = ?", id);
        row.next()) {
        person.speech = {IntervalSet(row.array<Interval>())};
        if (!row.skipNull()) {
            person.speech->heard = IntervalSet(row.array<Interval>());
        }
        if (!row.skipNull()) {
            const std::int64_t microphone = row.integer();
            expectIntact(microphone >= 0 && microphone < std::ssize(person.media));
            person.speech->microphone = static_cast<int>(microphone);
        }
    }
    if (Query row = database.select(
            "SELECT times, origins, directions, is_head_relative FROM rays WHERE participant = ?", id);
        row.next()) {
        const RayStream& rays = person.rays.emplace(
            RayStream{row.array<Time>(), row.array<Vec3>(), row.array<Vec3>(), row.flag()});
        expectIntact(rays.origins.size() == rays.times.size() && rays.directions.size() == rays.times.size());
    }
    if (Query row = database.select("SELECT times, positions, rotations FROM pose WHERE participant = ?", id);
        row.next()) {
        const PoseStream& pose =
            person.pose.emplace(PoseStream{row.array<Time>(), row.array<Vec3>(), row.array<Rotation>()});
        expectIntact(pose.positions.size() == pose.times.size() &&
                     (pose.rotations.empty() || pose.rotations.size() == pose.times.size()));
    }
    return person;
}

} // namespace

RecordingId writeRecording(Database& database, const Recording& recording, const QByteArray& fingerprint) {
    const RecordingId id{database.execute("INSERT INTO recording VALUES (NULL, ?, ?, ?)", recording.name,
                                          database.relativePath(recording.folder), fingerprint)};
    for (const Participant& participant : recording.participants) {
        writeParticipant(database, id, participant);
    }
    for (int position = 0; const SceneObject& object : recording.objects) {
        database.execute("INSERT INTO scene_object VALUES (?, ?, ?, ?, ?)", id, position++, object.name,
                         object.shape == SceneObject::Shape::Sphere, object.placements);
    }
    writeProblems(database, {id}, recording.problems);
    return id;
}

Recording readRecording(const Database& database, RecordingId id) {
    Query row = database.select("SELECT name, folder FROM recording WHERE id = ?", id);
    if (!row.next()) {
        throw InputError(concerning(database.path(), changedMeanwhile()));
    }
    Recording recording{row.text(), database.absolutePath(row.text())};

    Query people = database.select("SELECT id, name FROM participant WHERE recording = ? ORDER BY id", id);
    while (people.next()) {
        expectIntact(recording.participants.size() < mostParticipants);
        const std::int64_t participant = people.integer();
        recording.participants.push_back(readParticipant(database, participant, people.text()));
    }

    Query objects = database.select(
        "SELECT name, is_sphere, placements FROM scene_object WHERE recording = ? ORDER BY position", id);
    while (objects.next()) {
        recording.objects.push_back({objects.text(),
                                     objects.flag() ? SceneObject::Shape::Sphere : SceneObject::Shape::Box,
                                     objects.array<Placement>()});
        expectIntact(!recording.objects.back().placements.empty());
    }
    readLiveChunks(database, id, recording);
    recording.problems = readProblems(database, {id});
    checkStored(recording);
    return recording;
}

void deleteUnusedRecordings(Database& database) {
    database.execute("DELETE FROM recording WHERE id NOT IN (SELECT recording FROM session) "
                     "AND NOT EXISTS (SELECT 1 FROM run_input WHERE recording = recording.id)");
}

} // namespace murmr
