#include "core/base/text.h"
#include "core/import/limits.h"
#include "core/import/profile.h"
#include "core/import/streams/unit_length.h"

#include <QJsonArray>

#include <numeric>

namespace murmr {
namespace {

// Each list is in the order of its enum.
const QStringList kindWords{"speech", "gaze", "rays", "pose", "objects", "labels"};
const QStringList timeUnitWords{"", "s", "ms", "us", "ns", "ticks", "min", "days"};
const QStringList lengthUnitWords{"", "m", "cm", "mm", "ft", "in"};
const QStringList angleUnitWords{"", "deg", "rad"};
const QStringList dayOrderWords{"", "day_first", "month_first"};
const QStringList axisWords{"right", "left", "up", "down", "forward", "back"};
const QStringList unusableWords{"", "camera_image", "surface", "start_stop_rows", "own_origin"};
const QStringList roleWords =
    QStringLiteral("time start end duration person tier valid object area_of_interest "
                   "position_x position_y position_z quaternion_x quaternion_y quaternion_z quaternion_w "
                   "euler_x euler_y euler_z origin_x origin_y origin_z direction_x direction_y direction_z "
                   "yaw other_eye_yaw pitch shape radius size size_x size_y size_z "
                   "half_size_x half_size_y half_size_z min_x min_y min_z max_x max_y max_z")
        .split(' ');

[[noreturn]] void refuseWord(const QString& word, QStringList allowed) {
    allowed.removeAll("");
    throw InputError({Text::phrase("“%1” has no meaning at this place in a profile.").arg(word),
                      Text::phrase("Write one of: %1.").arg(allowed.join(", "))});
}

template <typename Enum>
Enum enumFrom(const QJsonValue& value, const QStringList& words) {
    const QString word = value.toVariant().toString();
    const qsizetype index = words.indexOf(word.trimmed().toLower());
    if (index < 0) {
        refuseWord(word, words);
    }
    return static_cast<Enum>(index);
}

template <typename Enum>
QString wordFor(Enum value, const QStringList& words) {
    return words[static_cast<int>(value)];
}

void requireKnownKeys(const QJsonObject& json, const QStringList& keys) {
    for (const QString& key : json.keys()) {
        if (!keys.contains(key)) {
            refuseWord(key, keys);
        }
    }
}

/// One text or number, or a list of them.
QStringList textsFrom(const QJsonValue& value) {
    QStringList texts;
    for (const auto& item : value.isArray() ? value.toArray() : QJsonArray{value}) {
        if (!item.isNull() && !item.isUndefined()) {
            texts << item.toVariant().toString();
        }
    }
    return texts;
}

/// `"position": "pos_*"` stands for position_x, position_y and position_z, with the letter for the star.
ColumnNames columnsFrom(const QJsonObject& json) {
    ColumnNames columns;
    for (const QString& key : json.keys()) {
        const QStringList names = textsFrom(json[key]);
        if (!names.join("").contains('*')) {
            columns[enumFrom<ColumnRole>(key, roleWords)] << names;
            continue;
        }
        for (const QChar axis : QString(key == "quaternion" ? "xyzw" : "xyz")) {
            columns[enumFrom<ColumnRole>(key + '_' + axis, roleWords)]
                << QStringList(names).replaceInStrings("*", axis);
        }
    }
    return columns;
}

std::array<Vec3, 2> faceAxesFrom(const QJsonObject& json) {
    const auto vector = [&](const char* key) {
        return Vec3{json[key][0].toDouble(), json[key][1].toDouble(), json[key][2].toDouble()};
    };
    const auto lengthOf = [](const Vec3& axis) { return std::hypot(axis[0], axis[1], axis[2]); };
    const Vec3 forward = vector("face_forward");
    const Vec3 up = vector("face_up");
    const double along = std::inner_product(forward.begin(), forward.end(), up.begin(), 0.0);
    if (!isUsableLength(lengthOf(forward)) || !isUsableLength(lengthOf(up)) ||
        std::abs(along) > 0.99 * lengthOf(forward) * lengthOf(up)) {
        throw InputError({Text::phrase("“face_forward” and “face_up” are not two different directions."),
                          Text::phrase("Give both, as in [0, 0, 1] and [0, 1, 0].")});
    }
    return {forward, up};
}

StreamProfile streamFrom(const QJsonObject& json) {
    requireKnownKeys(json, {"kind", "columns", "optional_columns", "person", "head_relative", "valid_values",
                            "valid_from", "face_forward", "face_up"});
    StreamProfile stream{
        enumFrom<StreamKind>(json["kind"], kindWords),    columnsFrom(json["columns"].toObject()),
        columnsFrom(json["optional_columns"].toObject()), json["person"].toString(),
        json["head_relative"].toVariant().toBool(),       textsFrom(json["valid_values"])};
    if (json.contains("valid_from")) {
        stream.validFrom = json["valid_from"].toVariant().toDouble();
    }
    if (json.contains("face_forward") || json.contains("face_up")) {
        stream.faceAxes = faceAxesFrom(json);
    }
    return stream;
}

QJsonObject columnsJson(const ColumnNames& columns) {
    QJsonObject json;
    for (const auto& [role, names] : columns) {
        json[wordFor(role, roleWords)] =
            names.size() == 1 ? QJsonValue(names.front()) : QJsonArray::fromStringList(names);
    }
    return json;
}

QJsonObject withoutEmptyValues(QJsonObject json) {
    // As values: Qt 6.8 finds a bare QJsonObject() equal to everything that is no object.
    const QJsonArray empty{"", false, QJsonArray(), QJsonObject(), QJsonValue()};
    for (const QString& key : json.keys()) {
        if (empty.contains(json.value(key))) {
            json.remove(key);
        }
    }
    return json;
}

QJsonObject streamJson(const StreamProfile& stream) {
    const auto faceAxis = [&](std::size_t index) {
        const Vec3 axis = stream.faceAxes ? stream.faceAxes->at(index) : Vec3();
        return stream.faceAxes ? QJsonArray{axis[0], axis[1], axis[2]} : QJsonArray();
    };
    return withoutEmptyValues(
        {{"kind", wordFor(stream.kind, kindWords)},
         {"columns", columnsJson(stream.columns)},
         {"optional_columns", columnsJson(stream.optionalColumns)},
         {"person", stream.person},
         {"head_relative", stream.isHeadRelative},
         {"face_forward", faceAxis(0)},
         {"face_up", faceAxis(1)},
         {"valid_values", QJsonArray::fromStringList(stream.validValues)},
         {"valid_from", stream.validFrom ? QJsonValue(*stream.validFrom) : QJsonValue()}});
}

} // namespace

Profile profileFromJson(const QJsonObject& json) {
    requireKnownKeys(json, {"name", "signature", "file_words", "other_file_words", "time_unit", "day_order",
                            "length_unit", "angle_unit", "axes", "streams", "unusable"});
    Profile profile{json["name"].toString(),
                    textsFrom(json["signature"]),
                    textsFrom(json["file_words"]),
                    textsFrom(json["other_file_words"]),
                    enumFrom<TimeUnit>(json["time_unit"], timeUnitWords),
                    enumFrom<DayOrder>(json["day_order"], dayOrderWords),
                    enumFrom<LengthUnit>(json["length_unit"], lengthUnitWords),
                    enumFrom<AngleUnit>(json["angle_unit"], angleUnitWords)};
    profile.unusable = enumFrom<Unusable>(json["unusable"], unusableWords);
    if (json.contains("axes")) {
        const QStringList axes = textsFrom(json["axes"]);
        for (int axis = 0; axis < 3; ++axis) {
            profile.axes.at(axis) = enumFrom<AxisDirection>(axes.value(axis), axisWords);
        }
    }
    for (const auto& stream : json["streams"].toArray()) {
        profile.streams.push_back(streamFrom(stream.toObject()));
    }
    if (profile.streams.size() > mostProfileStreams) {
        throw InputError(
            {Text::phrase("The profile has more than the limit of %1 streams.").arg(mostProfileStreams),
             Text::phrase("Keep those of this session.")});
    }
    if (profile.streams.empty() && profile.unusable == Unusable::No) {
        throw InputError({Text::phrase("The profile has no streams."),
                          Text::phrase("List them under “streams”, each with its “kind” and “columns”.")});
    }
    return profile;
}

QJsonObject toJson(const Profile& profile) {
    QJsonArray axes;
    for (const AxisDirection axis : profile.axes) {
        axes << wordFor(axis, axisWords);
    }
    QJsonArray streams;
    for (const StreamProfile& stream : profile.streams) {
        streams << streamJson(stream);
    }
    return withoutEmptyValues({{"name", profile.name},
                               {"signature", QJsonArray::fromStringList(profile.signature)},
                               {"file_words", QJsonArray::fromStringList(profile.fileWords)},
                               {"other_file_words", QJsonArray::fromStringList(profile.otherFileWords)},
                               {"time_unit", wordFor(profile.timeUnit, timeUnitWords)},
                               {"day_order", wordFor(profile.dayOrder, dayOrderWords)},
                               {"length_unit", wordFor(profile.lengthUnit, lengthUnitWords)},
                               {"angle_unit", wordFor(profile.angleUnit, angleUnitWords)},
                               {"axes", axes},
                               {"streams", streams},
                               {"unusable", wordFor(profile.unusable, unusableWords)}});
}

} // namespace murmr
