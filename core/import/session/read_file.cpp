#include "core/import/session/read_file.h"

#include "core/base/text.h"
#include "core/import/formats/rttm.h"
#include "core/media/probe.h"

namespace murmr {
namespace {

/// One damaged video does not cost the session its other streams.
FileContent readMediaFile(const QString& path) {
    try {
        MediaInfo info = probeMedia(path);
        return {.media = MediaFile{path, info.duration, info.hasPicture, info.hasSound},
                .notes = std::move(info.notes)};
    } catch (const InputError& error) {
        return passedOver(path, error.note().what + ' ' + Text::tr("It was passed over."),
                          error.note().remedy);
    }
}

FileContent readTextFile(const SessionFile& file, const ProfileSet& profiles, const Job& job) {
    std::optional<Table> table;
    try {
        table.emplace(TextSource{file.path}, profiles.columnKeys());
    } catch (const InputError& error) {
        // Nothing says that a .txt or .log was meant as a table.
        if (file.kind == FileKind::Table || plainKindOf(file.path)) {
            throw;
        }
        return passedOver(file.path, error.note().what + ' ' + Text::tr("It was passed over."));
    }
    return readAnyTable(*table, profiles, job);
}

} // namespace

FileContent readSessionFile(const SessionFile& file, const ReadingContext& context, const Job& job) {
    switch (file.kind) {
    case FileKind::Table:
    case FileKind::Text:
        return readTextFile(file, context.profiles, job);
    case FileKind::Rttm:
        return readRttm(file.path, context.recordingNames, job);
    case FileKind::Media:
        return readMediaFile(file.path);
    default:
        return {};
    }
}

} // namespace murmr
