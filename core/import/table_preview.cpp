#include "core/import/table_preview.h"

#include "core/base/text.h"
#include "core/import/formats/xdf.h"
#include "core/import/session/file_kind.h"
#include "core/import/streams/track_text.h"
#include "core/import/tables/read_table.h"
#include "core/import/tables/suggestion.h"

#include <algorithm>

namespace murmr {
namespace {

constexpr std::size_t previewedRows = 20;

/// The file itself, or each stream of an XDF file. Never empty.
std::vector<Table> tablesIn(const QString& path, const ProfileSet& profiles, const Job& job) {
    std::vector<Table> tables;
    if (kindOfFile(QFileInfo(path)) != FileKind::Xdf) {
        tables.emplace_back(TextSource{path}, profiles.columnKeys());
    } else {
        Problems problems;
        for (const XdfStream& stream : readXdf(path, problems, job)) {
            if (stream.table.bytes) {
                tables.emplace_back(stream.table, profiles.columnKeys());
            }
        }
    }
    if (tables.empty() || tables.front().columns().empty()) {
        throw InputError({Text::tr("The file has no rows."), Text::tr("Copy or export it again."), path});
    }
    return tables;
}

} // namespace

TablePreview previewTable(const QString& path, const QStringList& profileFiles) {
    const ProfileSet profiles(loadProfiles(profileFiles));
    const std::vector<Table> tables = tablesIn(path, profiles, Job());
    const auto unread = std::ranges::find_if(tables, [&](const Table& table) {
        return profiles.profileFor(table) == nullptr && apparentKind(table);
    });
    const Table& table = unread != tables.end() ? *unread : tables.front();

    TablePreview preview{{}, suggestProfile(table, profiles.profileFor(table))};
    std::ranges::transform(table.columns(), std::back_inserter(preview.table.header), &Column::name);
    for (std::size_t row = 0; row < std::min(table.sample().size(), previewedRows); ++row) {
        std::ranges::transform(table.sample()[row], std::back_inserter(preview.table.rows.emplace_back()),
                               textOf);
    }
    return preview;
}

ProfileTrial tryProfile(const Profile& profile, const QString& path, const Job& job) {
    const std::vector<Table> tables = tablesIn(path, ProfileSet({profile}), job);
    const auto table = std::ranges::find_if(tables, [&](const Table& candidate) {
        return isMeantFor(profile, candidate) && !bindingsOf(profile, candidate).empty();
    });
    if (table == tables.end()) {
        throw InputError(misfitProblem(tables.front(), profile));
    }
    FileContent content = readTable(*table, profile, job);
    if (content.tracks.empty() && content.objects.empty()) {
        throw InputError(content.problems.empty() ? misfitProblem(*table, profile) : content.problems.back());
    }
    QStringList summary;
    std::ranges::transform(content.tracks, std::back_inserter(summary), summaryOf);
    if (!content.objects.empty()) {
        summary << Text::tr("Objects: %1").arg(content.objects.size());
    }
    return {summary.join('\n'),
            content.tracks.empty() ? firstRowsOf(content.objects, previewedRows)
                                   : firstRowsOf(content.tracks.front(), previewedRows),
            std::move(content.problems)};
}

} // namespace murmr
