#include "core/import/speakers.h"

#include "core/base/text.h"
#include "core/import/text/json_file.h"
#include "core/import/text/text_lines.h"

#include <QFileInfo>

namespace murmr {
namespace {

Problem unmappedSpeakersProblem(const UnmappedSpeakers::Question& question) {
    QList<Phrase> names;
    for (const QString& name : question.names.mid(0, 20)) {
        names << Text::phrase("“%1”").arg(excerpt(name));
    }
    const QString person = question.people.value(0, "A");
    const Phrase what = question.areTiers
                            ? Text::phrase("It is not clear whose speech or gaze these tiers hold: %1.")
                            : Text::phrase("It is not clear which people these speakers are: %1.");
    const Phrase remedy =
        question.areTiers
            ? Text::phrase(
                  "Map each in session.json, as in {\"speakers\": {\"%1\": {\"person\": \"%2\", "
                  "\"stream\": \"gaze\"}}}; the stream is speech or gaze, and null leaves a tier out.")
            : Text::phrase("Map each in session.json, as in {\"speakers\": {\"%1\": \"%2\"}}; null leaves a "
                           "speaker out.");
    const Phrase people = question.people.isEmpty()
                              ? Phrase()
                              : Text::phrase("The people are %1.").arg(question.people.join(", "));
    return {what.arg(Phrase::joined(names, ", ")).then(people), remedy.arg(question.names.value(0), person),
            question.file};
}

SpeakerRole speakerRoleFrom(const QString& name, const QJsonValue& json) {
    const QJsonValue person = json.isObject() ? json["person"] : json;
    const QString stream = json["stream"].toString("speech").trimmed().toLower();
    if (!(person.isString() || person.isDouble() || person.isNull()) ||
        (stream != "speech" && stream != "gaze")) {
        throw InputError(
            {Text::phrase("The speaker “%1” has a value that cannot be used.").arg(excerpt(name)),
             Text::phrase(R"(Write a person's name, null, or {"person": "A", "stream": "gaze"}.)")});
    }
    return {person.toVariant().toString().trimmed(),
            stream == "gaze" ? SpeakerRole::Stream::Gaze : SpeakerRole::Stream::Speech};
}

} // namespace

UnmappedSpeakers::UnmappedSpeakers(Question question)
    : InputError(unmappedSpeakersProblem(question)), m_question(std::move(question)) {}

SpeakerMap speakersFromJson(const QJsonValue& json) {
    if (!json.isObject() && !json.isUndefined() && !json.isNull()) {
        throw InputError({Text::phrase("“speakers” does not map names to people."),
                          Text::phrase(R"(Write it as {"SPEAKER_00": "A"}.)")});
    }
    SpeakerMap speakers;
    for (const QString& name : json.toObject().keys()) {
        speakers[name] = speakerRoleFrom(name, json[name]);
    }
    return speakers;
}

QJsonObject toJson(const SpeakerMap& speakers) {
    QJsonObject json;
    for (const auto& [name, role] : speakers) {
        if (role.person.isEmpty()) {
            json[name] = QJsonValue::Null;
        } else if (role.stream == SpeakerRole::Stream::Gaze) {
            json[name] = QJsonObject{{"person", role.person}, {"stream", "gaze"}};
        } else {
            json[name] = role.person;
        }
    }
    return json;
}

SpeakerMap loadSpeakers(const QString& path) {
    return namingFile(path, [&] { return speakersFromJson(readJsonFile(path).value("speakers")); });
}

void saveSpeakers(const SpeakerMap& speakers, const QString& path) {
    QJsonObject json = QFileInfo::exists(path) ? readJsonFile(path) : QJsonObject();
    json["speakers"] = toJson(speakers);
    writeJsonFile(json, path);
}

} // namespace murmr
