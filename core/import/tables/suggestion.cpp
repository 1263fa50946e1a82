#include "core/import/tables/suggestion.h"

#include "core/import/tables/time_unit.h"
#include "core/import/text/time_reader.h"
#include "core/recording/object_names.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace murmr {
namespace {

bool keyMatches(const QString& key, const char* pattern) {
    return QRegularExpression(pattern).match(key).hasMatch();
}

/// Columns whose keys differ only in x, y, z and w.
struct ColumnGroup {
    /// The key without that letter.
    QString stem;
    QStringList names;
};

std::vector<ColumnGroup> columnGroupsOf(const std::vector<Column>& columns) {
    QHash<QString, QString> nameOfKey;
    for (const Column& column : columns) {
        nameOfKey.insert(column.key, column.name);
    }
    std::vector<ColumnGroup> groups;
    for (const Column& column : columns) {
        for (qsizetype at = column.key.indexOf('x'); at >= 0; at = column.key.indexOf('x', at + 1)) {
            ColumnGroup group{QString(column.key).remove(at, 1)};
            for (const QChar axis : QStringLiteral("xyzw")) {
                if (const auto found = nameOfKey.find(QString(column.key).replace(at, 1, axis));
                    found != nameOfKey.end()) {
                    group.names << *found;
                }
            }
            if (group.names.size() > 1) {
                groups.push_back(std::move(group));
            }
        }
    }
    return groups;
}

class ColumnGuesser {
public:
    explicit ColumnGuesser(const Table& table) : m_table(table), m_groups(columnGroupsOf(table.columns())) {}

    std::vector<StreamProfile> streams() const {
        using enum ColumnRole;
        ColumnNames common;
        guess(common, Person, "^(speaker|participant|person|user|subject|player|who)(id|name)?$");
        guess(common, Valid, "^(is)?(valid|validity|tracked)$");
        ColumnNames spans = common;
        if (guess(spans, Start, "^(start|begin|onset|from|tmin)|(start|onset)$", true) &&
            (guess(spans, End, "^(end|stop|offset|to$|tmax)|(end|stop)$", true) ||
             guess(spans, Duration, "^dur", true))) {
            const bool isGaze = guess(spans, Object, objectPattern);
            return {{isGaze ? StreamKind::Gaze : StreamKind::Speech, spans}};
        }
        if (!guess(common, Stamp, "time|stamp|zeit|temps|tiempo|clock|^t$|^ts$|^sec|^ms$|^millis|ticks",
                   true) &&
            !guess(common, Stamp, "", true)) {
            return {};
        }
        std::vector<StreamProfile> streams = poseStreams(common);
        if (ColumnNames rays = common;
            guessGroup(rays, DirectionX, 3, "(gaze|eye|ray).*(dir|forward|vec|normal)|^d(ir|irection)?$")) {
            const bool hasOrigin = guessGroup(rays, OriginX, 3, "origin|^o$");
            streams.push_back({.kind = StreamKind::Rays, .columns = rays, .isHeadRelative = !hasOrigin});
        }
        if (ColumnNames gaze = common; guess(gaze, Object, objectPattern)) {
            streams.push_back({StreamKind::Gaze, gaze});
        }
        return streams;
    }

    /// Whether most of the column's first cells are numbers, clock times or dates.
    bool holdsTimes(std::size_t column) const {
        TimeReader reader(TimeUnit::Nanoseconds, DayOrder::Unstated, m_table.decimalMark());
        const auto isTime = [&](const std::vector<std::string>& row) {
            const TimeReader::Outcome outcome = reader.read(row[column]).outcome;
            return outcome != TimeReader::Outcome::NotATime && outcome != TimeReader::Outcome::Missing;
        };
        const auto first =
            std::span(m_table.sample()).first(std::min<std::size_t>(m_table.sample().size(), 5));
        return 2 * std::ranges::count_if(first, isTime) > std::ssize(first);
    }

private:
    static constexpr const char* objectPattern = "(object|objekt|target|aoi|collider|lookat|lookingat|"
                                                 "lookedat)(name|id|hit|label)?$|^(hit|gaze|focus)(name)?$";

    std::vector<StreamProfile> poseStreams(const ColumnNames& common) const {
        using enum ColumnRole;
        if (ColumnNames pose = common;
            guessGroup(pose, PositionX, 3, "(head|hmd|cam|centereye).*(pos|loc)|^(head|hmd)$") ||
            guessGroup(pose, PositionX, 3, "^(p|t|pos|position|loc|location|world|kopf)?$") ||
            guessGroup(pose, PositionX, 3, "^(?!.*(gaze|hit|hand|eye|controller)).*pos")) {
            if (!guessGroup(pose, QuaternionX, 4, "rot|quat|orient|^q$|^r$") &&
                !guessGroup(pose, EulerX, 3, "rot|euler|^r$")) {
                guessGroup(pose, DirectionX, 3, "(head|hmd|cam).*(dir|forward)");
            }
            return {{StreamKind::Pose, pose}};
        }
        // A floor plan, perhaps with several people in a row.
        std::vector<StreamProfile> streams;
        for (const ColumnGroup& group : m_groups) {
            if (keyMatches(group.stem, R"(^(p|person|player|user|participant)\d+(pos|position)?$)")) {
                StreamProfile& stream =
                    streams.emplace_back(StreamProfile{StreamKind::Pose, common, {}, group.stem});
                stream.columns[PositionX] = QStringList{group.names.front()};
                stream.columns[PositionZ] = QStringList{group.names.back()};
                if (group.names.size() == 3) {
                    stream.columns[PositionY] = QStringList{group.names[1]};
                }
            }
        }
        return streams;
    }

    bool guess(ColumnNames& names, ColumnRole role, const char* pattern, bool isTime = false) const {
        const QRegularExpression expression(pattern);
        for (std::size_t index = 0; index < m_table.columns().size(); ++index) {
            const Column& column = m_table.columns()[index];
            if (expression.match(column.key).hasMatch() && (!isTime || holdsTimes(index))) {
                names[role] = QStringList{column.name};
                return true;
            }
        }
        return false;
    }

    bool guessGroup(ColumnNames& names, ColumnRole first, int count, const char* pattern) const {
        const auto group = std::ranges::find_if(m_groups, [&](const ColumnGroup& candidate) {
            return candidate.names.size() == count && keyMatches(candidate.stem, pattern);
        });
        for (int part = 0; part < count && group != m_groups.end(); ++part) {
            names[partOf(first, part)] = QStringList{group->names[part]};
        }
        return group != m_groups.end();
    }

    const Table& m_table;
    std::vector<ColumnGroup> m_groups;
};

StreamProfile withOwnNames(const Binding& binding, const Table& table) {
    StreamProfile stream = binding.stream();
    stream.columns.clear();
    stream.optionalColumns.clear();
    for (const ColumnRole role : rolesOf(stream.kind)) {
        const bool isQuaternion = role >= ColumnRole::QuaternionX && role <= ColumnRole::QuaternionW;
        const bool isEuler = role >= ColumnRole::EulerX && role <= ColumnRole::EulerZ;
        const bool isUnused = binding.hasAll(ColumnRole::QuaternionX, 4) ? isEuler : isQuaternion;
        if (binding.has(role) && !isUnused) {
            stream.columns[role] = QStringList{table.columns()[binding.columnOf(role)].name};
        }
    }
    return stream;
}

} // namespace

const Profile& plainProfileOf(StreamKind kind) {
    return *std::ranges::find_if(builtInProfiles(), [&](const Profile& profile) {
        return !profile.fileWords.isEmpty() && profile.streams.front().kind == kind;
    });
}

std::optional<StreamKind> apparentKind(const Table& table) {
    const QString& name = table.name();
    const std::vector<StreamProfile> streams = ColumnGuesser(table).streams();
    if (streams.empty() || table.sample().size() < 2) {
        // Whatever its columns are called, a long table of numbers in a file named for a stream.
        for (const StreamKind kind : {StreamKind::Gaze, StreamKind::Speech, StreamKind::Pose}) {
            const Profile& plain = plainProfileOf(kind);
            if (table.sample().size() >= 20 && table.columns().size() > 1 &&
                matchesAnyPhrase(name, plain.fileWords) && !matchesAnyPhrase(name, plain.otherFileWords) &&
                ColumnGuesser(table).holdsTimes(0)) {
                return kind;
            }
        }
        return std::nullopt;
    }
    const StreamProfile& stream = streams.front();
    const bool isSomethingElse =
        stream.kind == StreamKind::Pose
            ? matchesAnyPhrase(name, plainProfileOf(StreamKind::Pose).otherFileWords)
            : matchesAnyPhrase(name, {"phase", "phases", "trial", "trials", "task", "tasks", "blink",
                                      "blinks", "saccades", "events", "breaks", "questionnaire", "survey",
                                      "notes", "results", "interactions"});
    // A form's answers also have a start and an end, beside many questions.
    const bool isForm = stream.kind == StreamKind::Speech && table.columns().size() > 8;
    return isSomethingElse || isForm ? std::nullopt : std::optional(stream.kind);
}

Profile suggestProfile(const Table& table, const Profile* known) {
    Profile profile = known != nullptr ? *known : Profile();
    profile.streams.clear();
    profile.unusable = Unusable::No;
    for (const Binding& binding : known != nullptr ? bindingsOf(*known, table) : std::vector<Binding>()) {
        profile.streams.push_back(withOwnNames(binding, table));
    }
    if (profile.streams.empty()) {
        profile.streams = ColumnGuesser(table).streams();
    }
    if (profile.streams.empty()) {
        profile.streams.push_back({plainKindOf(table.name()).value_or(StreamKind::Pose)});
    }
    profile.name = table.name();
    profile.signature.clear();
    for (const Column& column : table.columns()) {
        profile.signature << column.name;
    }
    const Binding first(profile.streams.front(), table.columns());
    const int timeColumn = first.columnOf(first.hasIntervals() ? ColumnRole::Start : ColumnRole::Stamp);
    if (profile.timeUnit == TimeUnit::Unstated && timeColumn >= 0) {
        const TimeUnit named = table.columns()[timeColumn].timeUnit;
        profile.timeUnit = named != TimeUnit::Unstated ? named : likeliestUnit(table, first);
    }
    return profile;
}

} // namespace murmr
