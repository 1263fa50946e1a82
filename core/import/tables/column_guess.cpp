#include "core/import/tables/column_guess.h"

#include "core/import/text/time_reader.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace murmr {
namespace {

constexpr qsizetype longestAxisKey = 100;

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
        for (qsizetype at = column.key.indexOf('x'); at >= 0 && column.key.size() <= longestAxisKey;
             at = column.key.indexOf('x', at + 1)) {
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
            if (expression.match(column.key).hasMatch() && (!isTime || holdsTimes(m_table, index))) {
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

} // namespace

bool holdsTimes(const Table& table, std::size_t column) {
    TimeReader reader(TimeUnit::Nanoseconds, DayOrder::Unstated, table.decimalMark());
    const auto isTime = [&](const std::vector<std::string>& row) {
        const TimeReader::Outcome outcome = reader.read(row[column]).outcome;
        return outcome != TimeReader::Outcome::NotATime && outcome != TimeReader::Outcome::Missing;
    };
    const auto first = std::span(table.sample()).first(std::min<std::size_t>(table.sample().size(), 5));
    return 2 * std::ranges::count_if(first, isTime) > std::ssize(first);
}

std::vector<StreamProfile> guessStreams(const Table& table) {
    return ColumnGuesser(table).streams();
}

} // namespace murmr
