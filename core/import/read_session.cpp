#include "core/audio/microphones.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/import/import.h"
#include "core/import/session/assemble.h"
#include "core/import/session/roster.h"
#include "core/import/text/json_file.h"

#include <QDir>
#include <QSet>

#include <algorithm>
#include <utility>

namespace murmr {
namespace {

struct SessionSettings {
    QString file;
    Adjustments adjustments;
    SpeakerMap speakers;
    /// The session's name in an RTTM file that holds several.
    QString recording;
    Problems problems;
};

SessionSettings readSessionJson(const SessionFolder& folder) {
    const auto file = std::ranges::find(folder.files, FileKind::SessionJson, &SessionFile::kind);
    if (file == folder.files.end()) {
        return {};
    }
    return namingFile(file->path, [&] {
        SessionSettings settings{file->path};
        QJsonObject json = readJsonFile(file->path);
        for (const QString& key : json.keys()) {
            if (key.trimmed().toLower() == "speakers") {
                settings.speakers = speakersFromJson(json.take(key));
            } else if (key.trimmed().toLower() == "recording") {
                settings.recording = json.take(key).toVariant().toString();
            }
        }
        settings.adjustments = adjustmentsFromJson(json, &settings.problems);
        return settings;
    });
}

/// Changes the key of each clock to the media file's name as it is spelled on disk.
void matchMedia(PersonAdjustments& person, const Participant& participant, Problems& problems) {
    QStringList names;
    std::ranges::transform(participant.media, std::back_inserter(names), &MediaFile::name);
    for (const auto& [name, clock] : std::exchange(person.mediaClocks, {})) {
        if (const QString known = findName(name, names); !known.isEmpty()) {
            person.mediaClocks[known] = clock;
        } else {
            problems.push_back(
                {Text::phrase("“%1” is none of %2's sound and video files, and was passed over.")
                     .arg(name, participant.name),
                 Text::phrase("Under “media”, write the file's name without its folder.")});
        }
    }
}

/// Changes the key of each entry to the person's name as the folder spells it. An offset under a name that
/// matches nobody would silently leave someone unaligned.
void matchPeople(SessionSettings& settings, const Recording& recording) {
    QStringList names;
    for (const Participant& participant : recording.participants) {
        names << participant.name;
    }
    std::map<QString, PersonAdjustments> people;
    for (auto& [name, person] : settings.adjustments.people) {
        if (const QString known = findName(name, names); !known.isEmpty()) {
            matchMedia(person, recording.participants[names.indexOf(known)], settings.problems);
            people[known] = std::move(person);
        } else {
            settings.problems.push_back(
                {Text::phrase("“%1” is none of the session's people, and was passed over.").arg(name),
                 Text::phrase("Under “people”, write one of: %1.").arg(names.join(", "))});
        }
    }
    settings.adjustments.people = std::move(people);
}

std::vector<LoadedFile> loadFiles(const SessionFolder& folder, const ReadingContext& context,
                                  const QStringList& passedOverPaths, const Job& job) {
    std::vector<LoadedFile> files;
    QSet<QString> owners;
    for (const SessionFile& file : folder.files) {
        if (isData(file.kind)) {
            files.push_back({file});
        }
        if (!file.owner.isEmpty() && (file.kind == FileKind::Media || plainKindOf(file.path))) {
            owners << file.owner;
        }
    }
    checkPeopleCount(owners.size(), folder.path);
    parallelFor(files.size(), job, [&](std::size_t index) {
        auto& [file, content] = files[index];
        content = passedOverPaths.contains(file.path)
                      ? passedOver(file.path, Text::phrase("The file was left out, as asked."))
                      : readSessionFile(file, context, job.silent());
    });
    return files;
}

} // namespace

ImportedSession readSession(const QString& folder, const ImportOptions& options, const Job& job) {
    const SessionFolder session = listSession(folder);
    SessionSettings settings = readSessionJson(session);
    for (const QString& key : {QString(), session.path}) {
        if (const auto answers = options.speakers.find(key); answers != options.speakers.end()) {
            for (const auto& [name, role] : answers->second) {
                settings.speakers[name] = role;
            }
        }
    }
    const ReadingContext context{ProfileSet(loadProfiles(options.profiles)),
                                 {settings.recording, nameOfFolder(session.path), settings.adjustments.name}};

    const bool hasMedia = std::ranges::count(session.files, FileKind::Media, &SessionFile::kind) > 0;
    const double tablesDone = hasMedia ? 0.2 : 1;
    Recording recording = assembleRecording(
        session, loadFiles(session, context, options.passedOver, job.part(0, tablesDone)), settings.speakers);
    if (recording.participants.empty()) {
        const QString firstProblem =
            recording.problems.empty() ? QString() : recording.problems.front().toString();
        throw InputError(
            {Text::phrase("The folder holds no one's speech, gaze, pose, sound or video.").then(firstProblem),
             Text::phrase("Give each person a folder with their files."), session.path});
    }

    matchPeople(settings, recording);
    for (Problem& problem : settings.problems) {
        problem.file = settings.file;
        recording.problems.push_back(std::move(problem));
    }
    QStringList others;
    std::ranges::transform(session.otherFiles, std::back_inserter(others), &SessionFile::path);
    reportPassedOver(others, recording.problems);
    analyseMicrophones(recording, settings.adjustments, job.part(tablesDone, 1));
    for (Problem& problem : recording.problems) {
        problem.session = recording.name;
    }
    return {std::move(recording), std::move(settings.adjustments)};
}

} // namespace murmr
