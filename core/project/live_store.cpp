#include "core/base/text.h"
#include "core/project/project.h"
#include "core/project/stores.h"
#include "core/recording/growing_streams.h"

namespace murmr {
namespace {

/// The schema states these numbers.
enum class ChunkKind { Person, Speech, Heard, Tracked, Object, Pose, Rays, HeadRays, Box, Sphere };

class ChunkWriter {
public:
    Database& database;
    RecordingId recording;

    void write(const Participant& person) const {
        if (const auto& speech = person.speech) {
            add(ChunkKind::Speech, person.name, {}, speech->segments.intervals());
            add(ChunkKind::Heard, person.name, {}, speech->heard.value_or(speech->segments).intervals());
        }
        if (const auto& gaze = person.gaze) {
            add(ChunkKind::Tracked, person.name, {}, gaze->tracked.intervals());
            for (const ObjectGaze& object : gaze->objects) {
                add(ChunkKind::Object, person.name, object.object, object.spans.intervals());
            }
        }
        if (const auto& pose = person.pose) {
            add(ChunkKind::Pose, person.name, {}, pose->times, pose->positions, pose->rotations);
        }
        if (const auto& rays = person.rays) {
            add(rays->isHeadRelative ? ChunkKind::HeadRays : ChunkKind::Rays, person.name, {}, rays->times,
                rays->origins, rays->directions);
        }
        if (!person.speech && !person.gaze && !person.pose && !person.rays) {
            add(ChunkKind::Person, person.name, {}, std::vector<Time>());
        }
    }

    template <typename Item, typename Bearing = Vec3>
    void add(ChunkKind stream, const QString& owner, const QString& object, const std::vector<Item>& items,
             const std::vector<Vec3>& places = {}, const std::vector<Bearing>& bearings = {}) const {
        if (!items.empty() || stream == ChunkKind::Person) {
            database.execute("INSERT INTO live_piece VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", recording, stream,
                             owner, object, items, places, bearings);
        }
    }
};

void readPose(GrowingStreams& streams, Query& row) {
    const auto [times, positions, rotations] =
        PoseStream{row.array<Time>(), row.array<Vec3>(), row.array<Rotation>()};
    expectIntact(positions.size() == times.size() && (rotations.empty() || rotations.size() == times.size()));
    for (std::size_t i = 0; i < times.size(); ++i) {
        streams.addPose(times[i], positions[i], rotations.empty() ? unknownRotation : rotations[i]);
    }
}

void readRays(GrowingStreams& streams, Query& row, bool isHeadRelative) {
    const RayStream rays{row.array<Time>(), row.array<Vec3>(), row.array<Vec3>()};
    expectIntact(rays.origins.size() == rays.times.size() && rays.directions.size() == rays.times.size());
    for (std::size_t i = 0; i < rays.times.size(); ++i) {
        streams.addRay(rays.times[i], rays.origins[i], rays.directions[i], isHeadRelative);
    }
}

void readChunk(GrowingStreams& streams, ChunkKind stream, const QString& object, Query& row) {
    if (stream == ChunkKind::Pose) {
        readPose(streams, row);
    } else if (stream == ChunkKind::Rays || stream == ChunkKind::HeadRays) {
        readRays(streams, row, stream == ChunkKind::HeadRays);
    } else if (stream == ChunkKind::Speech || stream == ChunkKind::Heard) {
        for (const Interval span : row.array<Interval>()) {
            streams.addSpeech(span, stream == ChunkKind::Speech);
        }
    } else {
        for (const Interval span : row.array<Interval>()) {
            streams.addGaze(span, object);
        }
    }
}

// A streamed recording's fingerprint is empty while it may grow, and one zero byte once it is sealed.

struct StreamedRecording {
    RecordingId id;
    bool isSealed;
};

std::optional<StreamedRecording> streamedRecordingOf(const Database& database, const QString& folderName) {
    Query row =
        database.select("SELECT id, length(fingerprint) FROM session JOIN recording ON id = recording "
                        "WHERE folder_name = ? AND length(fingerprint) <= 1",
                        folderName);
    return row.next() ? std::optional(StreamedRecording{RecordingId{row.integer()}, row.flag()})
                      : std::nullopt;
}

/// The recording that the session's next chunk goes to. A sealed one stays as it is.
RecordingId growingRecording(Database& database, const QString& folderName) {
    const auto streamed = streamedRecordingOf(database, folderName);
    if (!streamed) {
        throw InputError({Text::tr("An import has replaced the session while it was being recorded."),
                          Text::tr("Record it again under another name."), database.path()});
    }
    const auto [id, isSealed] = *streamed;
    if (!isSealed) {
        return id;
    }
    const RecordingId copy =
        writeRecording(database, {.name = folderName, .problems = readProblems(database, {id})}, {});
    database.execute("INSERT INTO live_piece SELECT NULL, ?, stream, owner, object, items, places, bearings "
                     "FROM live_piece WHERE recording = ? ORDER BY id",
                     copy, id);
    database.execute("UPDATE session SET recording = ? WHERE folder_name = ?", copy, folderName);
    return copy;
}

} // namespace

void readLiveChunks(const Database& database, RecordingId id, Recording& recording) {
    std::map<QString, GrowingStreams> people;
    std::map<int, SceneObject> objects;
    Query rows = database.select("SELECT stream, owner, object, items, places, bearings FROM live_piece "
                                 "WHERE recording = ? ORDER BY id",
                                 id);
    while (rows.next()) {
        const auto stream = static_cast<ChunkKind>(rows.integer());
        const QString owner = rows.text();
        const QString name = rows.text();
        if (stream == ChunkKind::Box || stream == ChunkKind::Sphere) {
            SceneObject& object = objects[owner.toInt()];
            object.name = name;
            object.shape = stream == ChunkKind::Box ? SceneObject::Shape::Box : SceneObject::Shape::Sphere;
            std::ranges::copy(rows.array<Placement>(), std::back_inserter(object.placements));
            expectIntact(!object.placements.empty());
        } else {
            readChunk(people[owner], stream, name, rows);
        }
    }
    for (auto& [name, streams] : people) {
        recording.participants.push_back(std::exchange(streams, {}).slice(name));
    }
    expectIntact(recording.participants.size() <= mostParticipants);
    for (auto& [position, object] : objects) {
        recording.objects.push_back(std::move(object));
    }
}

QString Project::beginSession(const QString& name, const Adjustments& adjustments) {
    QString free = name;
    transaction([&] {
        QStringList taken;
        for (const SessionEntry& entry : sessions()) {
            taken << entry.folderName << entry.name();
        }
        for (int number = 2; taken.contains(free); ++number) {
            free = QString("%1 (%2)").arg(name, QString::number(number));
        }
        putSession({free}, adjustments, {});
    });
    return free;
}

bool Project::isStreamed(const QString& folderName) const {
    return m_database->read([&] { return streamedRecordingOf(*m_database, folderName).has_value(); });
}

std::vector<SessionEntry> Project::sealedSessions() {
    std::vector<SessionEntry> entries;
    transaction([&] {
        m_database->execute("UPDATE recording SET fingerprint = zeroblob(1) WHERE length(fingerprint) = 0 "
                            "AND EXISTS (SELECT 1 FROM live_piece WHERE recording = recording.id)");
        entries = sessions();
    });
    return entries;
}

void Project::extendSession(const QString& folderName, const Recording& chunk,
                            const QStringList& withNewSpeech) {
    transaction([&] {
        const ChunkWriter writer{*m_database, growingRecording(*m_database, folderName)};
        for (const QString& person : withNewSpeech) {
            m_database->execute("DELETE FROM live_piece WHERE recording = ? AND stream = ? AND owner = ?",
                                writer.recording, ChunkKind::Speech, person);
        }
        for (const Participant& person : chunk.participants) {
            writer.write(person);
        }
        for (int position = 0; const SceneObject& object : chunk.objects) {
            writer.add(object.shape == SceneObject::Shape::Box ? ChunkKind::Box : ChunkKind::Sphere,
                       QString::number(position++), object.name, object.placements);
        }
        writeProblems(*m_database, {writer.recording}, chunk.problems);
    });
}

} // namespace murmr
