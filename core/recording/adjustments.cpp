#include "core/recording/adjustments.h"

#include "core/base/text.h"

#include <QMap>

namespace murmr {
namespace {

/// Takes typed values out of a JSON object, whatever the letter case of its keys.
class JsonFields {
public:
    JsonFields(const QJsonValue& json, QString path) : m_path(std::move(path)) {
        if (!json.isObject() && !json.isUndefined() && !json.isNull()) {
            throw InputError({Text::phrase("“%1” is not an object.").arg(m_path.chopped(1)),
                              Text::phrase("Write it as {\"key\": value}.")});
        }
        const QJsonObject object = json.toObject();
        for (auto field = object.begin(); field != object.end(); ++field) {
            m_rest.insert(field.key(), field.value());
        }
    }

    QStringList keys() const { return m_rest.keys(); }
    bool holdsNumber(const QString& key) const { return m_rest[key].isDouble(); }
    JsonFields object(const QString& key) { return {take(key), m_path + key + '.'}; }

    QString text(const QString& key) {
        const QJsonValue value = take(key);
        require(!value.isObject() && !value.isArray(), key, Text::phrase("Write text in double quotes."));
        return value.toVariant().toString().trimmed();
    }

    bool flag(const QString& key) {
        const QJsonValue value = take(key);
        require(value.isBool() || value.isNull(), key, Text::phrase("Write true or false, without quotes."));
        return value.toBool();
    }

    std::optional<double> number(const QString& key, double largest) {
        const QJsonValue value = take(key);
        if (value.isNull()) {
            return std::nullopt;
        }
        require(value.isDouble() && std::abs(value.toDouble()) <= largest, key,
                Text::phrase("Write a number within ±%1, without quotes.").arg(largest));
        return value.toDouble();
    }

    std::optional<Time> time(const QString& key) {
        const auto seconds = number(key, latestClockSeconds);
        return seconds ? std::optional(fromSeconds(*seconds)) : std::nullopt;
    }

    void reportTheRest(Problems& problems) const {
        for (const QString& key : keys()) {
            problems.push_back(
                {Text::phrase("The key “%1” is unknown, and was passed over.").arg(m_path + key),
                 Text::phrase("If it should have an effect, check its spelling in the manual.")});
        }
    }

    QJsonValue take(const QString& key) {
        if (m_rest.contains(key)) {
            return m_rest.take(key);
        }
        for (const QString& spelling : keys()) {
            if (spelling.trimmed().compare(key, Qt::CaseInsensitive) == 0) {
                return m_rest.take(spelling);
            }
        }
        return QJsonValue::Null;
    }

private:
    void require(bool holds, const QString& key, const Phrase& remedy) const {
        if (!holds) {
            throw InputError(
                {Text::phrase("“%1” has a value that cannot be used.").arg(m_path + key), remedy});
        }
    }

    /// Taking a key out of a QJsonObject moves all that follow it.
    QMap<QString, QJsonValue> m_rest;
    QString m_path;
};

Clock readClock(JsonFields& fields) {
    return {fields.time("offset").value_or(0s), fields.number("drift_ppm", largestDriftPpm).value_or(0)};
}

PersonAdjustments readPerson(JsonFields fields, Problems& problems) {
    PersonAdjustments person;
    person.name = fields.text("name");
    person.isExcluded = fields.flag("exclude");
    person.tableClock = readClock(fields);
    person.tablesFollowSound = fields.flag("tables_follow_sound");

    JsonFields media = fields.object("media");
    for (const QString& file : media.keys()) {
        if (media.holdsNumber(file)) {
            person.mediaClocks[file] = {*media.time(file)};
        } else {
            JsonFields clock = media.object(file);
            person.mediaClocks[file] = readClock(clock);
            clock.reportTheRest(problems);
        }
    }

    JsonFields transform = fields.object("transform");
    const auto part = [&](const char* key) { return transform.number(key, farthestShiftMetres).value_or(0); };
    person.transform = {part("yaw"), {part("x"), part("y"), part("z")}};
    transform.reportTheRest(problems);
    fields.reportTheRest(problems);
    return person;
}

QJsonObject clockJson(const Clock& clock) {
    return {{"offset", toSeconds(clock.offset)}, {"drift_ppm", clock.driftPpm}};
}

QJsonObject personJson(const PersonAdjustments& person) {
    QJsonObject media;
    for (const auto& [file, clock] : person.mediaClocks) {
        media[file] = clockJson(clock);
    }
    const auto& [x, y, z] = person.transform.shift;
    QJsonObject json = clockJson(person.tableClock);
    json["name"] = person.name;
    json["exclude"] = person.isExcluded;
    json["tables_follow_sound"] = person.tablesFollowSound;
    json["media"] = media;
    json["transform"] = QJsonObject{{"yaw", person.transform.yawDegrees}, {"x", x}, {"y", y}, {"z", z}};
    return json;
}

} // namespace

const PersonAdjustments& Adjustments::of(const QString& participant) const {
    static const PersonAdjustments defaults;
    const auto found = people.find(participant);
    return found == people.end() ? defaults : found->second;
}

QString Adjustments::recordedNameOf(const QString& shown) const {
    const auto renamed = std::ranges::find_if(
        people, [&](const auto& person) { return person.second.name == shown && !person.second.isExcluded; });
    return renamed != people.end() ? renamed->first : shown;
}

Adjustments adjustmentsFromJson(const QJsonObject& json, Problems* problems) {
    Problems unheard;
    Problems& remarks = problems != nullptr ? *problems : unheard;
    JsonFields fields(json, {});
    Adjustments adjustments;
    adjustments.name = fields.text("name");
    adjustments.condition = fields.text("condition");
    adjustments.isExcluded = fields.flag("exclude");
    adjustments.start = fields.time("start");
    adjustments.end = fields.time("end");
    adjustments.headAsGaze = fields.flag("head_as_gaze");
    JsonFields people = fields.object("people");
    for (const QString& name : people.keys()) {
        adjustments.people[name] = readPerson(people.object(name), remarks);
    }
    fields.take("speakers");
    fields.reportTheRest(remarks);
    return adjustments;
}

QJsonObject toJson(const Adjustments& adjustments) {
    const auto seconds = [](std::optional<Time> time) {
        return time ? QJsonValue(toSeconds(*time)) : QJsonValue();
    };
    QJsonObject people;
    for (const auto& [name, person] : adjustments.people) {
        people[name] = personJson(person);
    }
    return {{"name", adjustments.name},
            {"condition", adjustments.condition},
            {"exclude", adjustments.isExcluded},
            {"start", seconds(adjustments.start)},
            {"end", seconds(adjustments.end)},
            {"head_as_gaze", adjustments.headAsGaze},
            {"people", people}};
}

} // namespace murmr
