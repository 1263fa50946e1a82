#include "core/import/session/read_file.h"

#include "core/base/text.h"
#include "core/import/formats/annotations.h"
#include "core/import/formats/rttm.h"
#include "core/import/formats/xdf.h"
#include "core/media/probe.h"

namespace murmr {
namespace {

FileContent readMediaFile(const QString& path, const Job& job) {
    MediaInfo info;
    try {
        info = probeMedia(path, job);
    } catch (const InputError& error) {
        // One damaged video does not cost the session its other streams.
        return passedOver(path, error.problem().what.then(Text::phrase("It was passed over.")),
                          error.problem().remedy);
    }
    if (info.duration > longestSession) {
        throw InputError({Text::phrase("The file runs for longer than the limit of 24 hours."),
                          Text::phrase("Cut the file to the session."), path});
    }
    return {.media = MediaFile{path, info.duration, info.hasPicture, info.hasSound},
            .problems = std::move(info.problems)};
}

FileContent readTextFile(const SessionFile& file, const ProfileSet& profiles, const Job& job) {
    std::optional<Table> table;
    try {
        if (file.kind == FileKind::Table || !isLabelTrack(file.path)) {
            table.emplace(TextSource{file.path}, profiles.columnKeys());
        }
    } catch (const InputError& error) {
        // Nothing says that a .txt or .log was meant as a table.
        if (file.kind == FileKind::Table || plainKindOf(file.path)) {
            throw;
        }
        return passedOver(file.path, error.problem().what.then(Text::phrase("It was passed over.")));
    }
    return table ? readAnyTable(*table, profiles, job) : readLabelTrack(file.path, job);
}

FileContent readXdfFile(const QString& path, const ProfileSet& profiles, const Job& job) {
    FileContent content;
    QList<Phrase> unused;
    for (XdfStream& stream : readXdf(path, content.problems, job)) {
        FileContent part =
            stream.table.bytes
                ? readAnyTable(Table(std::move(stream.table), profiles.columnKeys()), profiles, job)
                : FileContent();
        if (part.tracks.empty() && part.objects.empty() && !part.unread) {
            unused << Text::phrase("“%1”").arg(excerpt(stream.name));
            continue;
        }
        for (Track& track : part.tracks) {
            track.name = track.name.isEmpty() ? withoutStreamWords(stream.name) : track.name;
            content.tracks.push_back(std::move(track));
        }
        for (Problem& problem : part.problems) {
            problem.line = 0;
            problem.what = Text::phrase("Stream “%1”: %2").arg(stream.name, problem.what);
            content.problems.push_back(std::move(problem));
        }
        std::ranges::move(part.objects, std::back_inserter(content.objects));
        content.unread = content.unread ? content.unread : part.unread;
    }
    if (!unused.isEmpty()) {
        content.problems.push_back(
            {Text::phrase("These streams hold no speech, gaze or pose, and were passed over: %1.")
                 .arg(Phrase::joined(unused, ", ")),
             {},
             path});
    }
    return content;
}

FileContent readByKind(const SessionFile& file, const ReadingContext& context, const Job& job) {
    switch (file.kind) {
    case FileKind::Table:
    case FileKind::Text:
        return readTextFile(file, context.profiles, job);
    case FileKind::Rttm:
        return readRttm(file.path, context.recordingNames, job);
    case FileKind::Elan:
        return readElan(file.path, job);
    case FileKind::TextGrid:
        return readTextGrid(file.path, job);
    case FileKind::Xdf:
        return readXdfFile(file.path, context.profiles, job);
    case FileKind::Media:
        return readMediaFile(file.path, job);
    default:
        return {};
    }
}

} // namespace

FileContent readSessionFile(const SessionFile& file, const ReadingContext& context, const Job& job) {
    if (const QFileInfo info(file.path); info.exists() && info.size() == 0) {
        return emptyFile(file.path);
    }
    try {
        return readByKind(file, context, job);
    } catch (const std::bad_alloc&) {
        throw InputError({Text::phrase("There is not enough memory to read the file."),
                          Text::phrase("Split it, or leave out what is not needed."), file.path});
    }
}

} // namespace murmr
