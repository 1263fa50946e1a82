#include "core/report/exports/bundle.h"

#include "core/base/output_file.h"
#include "core/base/text.h"
#include "core/report/content/render_request.h"
#include "core/report/exports/csv_writer.h"
#include "core/report/exports/dictionary.h"
#include "core/report/exports/open_formats.h"
#include "core/report/exports/tables.h"
#include "core/statistics/tables/statistic.h"

#include <QBuffer>
#include <QTemporaryDir>

namespace murmr::report {
namespace {

void saveInto(const QDir& folder, const QString& name, const QByteArray& bytes) {
    folder.mkpath(QFileInfo(name).path());
    writeWholeFile(folder.filePath(name), [&](QIODevice& file) { writeBytes(file, bytes); });
}

bool isSlowTable(const QString& table) {
    return std::ranges::any_of(allStatistics(), [&](const Statistic& statistic) {
        return statistic.key == table && statistic.isSlow;
    });
}

void exportTables(const Source& source, const QDir& folder, bool hasSlowTables, Problems& problems,
                  const Job& job) {
    QBuffer entries;
    entries.open(QIODevice::WriteOnly);
    CsvWriter dictionary(entries);
    dictionary.row("table", "column", "unit", "meaning");
    for (const QString& table : tableNames()) {
        if (!hasSlowTables && isSlowTable(table)) {
            problems.push_back({Text::tr("The table “%1” takes long, and was left out.").arg(table),
                                Text::tr("Export it on its own.")});
            continue;
        }
        // In memory first, so that a table that the project lacks is told apart from a disk that fails.
        QBuffer csv;
        csv.open(QIODevice::WriteOnly);
        try {
            exportTable(source.project(), table, csv, job.silent(), source.names());
        } catch (const InputError& error) {
            problems.push_back(
                {Text::tr("The table “%1” was left out. %2").arg(table, error.problem().what.text())});
            continue;
        }
        saveInto(folder, "tables/" + table + ".csv", csv.data());
        for (const QString& column :
             splitList(QString::fromUtf8(csv.data().left(csv.data().indexOf('\n'))))) {
            const ColumnMeaning entry = meaningOf(table, column).value_or(ColumnMeaning());
            dictionary.row(table, column, entry.unit, entry.meaning);
        }
    }
    dictionary.flush();
    saveInto(folder, "tables/dictionary.csv", entries.data());
}

void exportSessions(const Source& source, const QDir& folder, const QStringList& parts, Problems& problems,
                    const Job& job) {
    const coding::CodingData codingData = source.codingData(job.silent());
    for (std::size_t index = 0; index < source.run().sessions.size(); ++index) {
        job.checkpoint();
        const SessionResult& session = source.run().sessions[index];
        const QString stem = source.fileStemOf(index);
        const Session streams = source.streamsOf(index, job.silent());
        for (const auto& [channel, series] : session.structure.graphs) {
            if (const QString name = "graphs/" + stem + '/' + channelKey(channel); parts.contains("graphs")) {
                saveInto(folder, name + ".graphml", graphMlOf(session, channel));
                saveInto(folder, name + ".gexf", gexfOf(session, channel));
            }
        }
        if (parts.contains("rttm") && session.structure.graphs.contains(Channel::Conversation)) {
            saveInto(folder, "rttm/" + stem + ".rttm", rttmOf(streams));
        }
        if (const QString place = "elan/" + stem + '/'; parts.contains("elan")) {
            const ElanFiles files =
                elanOf(source, index, streams, codingData, folder.absoluteFilePath(place), problems);
            saveInto(folder, place + stem + ".eaf", files.annotations);
            saveInto(folder, place + "session.json", files.description);
        }
    }
}

} // namespace

QStringList bundleParts() {
    return {"tables", "graphs", "elan", "rttm", "figures"};
}

Problems exportBundle(const Project& project, const QString& folder, const BundleRequest& request,
                      const Job& job) {
    const QString target = QDir(folder).absolutePath();
    const QDir::Filters anything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    if (QFileInfo::exists(target) && (!QFileInfo(target).isDir() || !QDir(target).isEmpty(anything))) {
        throw InputError({Text::tr("This exists, and may hold someone's work."),
                          Text::tr("Choose a new or empty folder."), folder});
    }
    const Source source(project, request.usesPseudonyms, job.silent());
    const auto require = [&](bool isDone) {
        if (!isDone) {
            throw InputError(
                {Text::tr("The folder cannot be made."),
                 Text::tr("Check that the folder above it exists, and that you may write there."), folder});
        }
    };
    // Beside the target, so that relative paths stay right and it can be renamed.
    QTemporaryDir draft(target + "-XXXXXX");
    require(draft.isValid());
    Problems problems;
    if (request.parts.contains("tables")) {
        exportTables(source, draft.path(), request.hasSlowTables, problems, job);
    }
    exportSessions(source, draft.path(), request.parts, problems, job);
    if (request.parts.contains("figures")) {
        renderReport({project.path(),
                      {},
                      {.usesPseudonyms = request.usesPseudonyms},
                      RenderRequest::Product::Figures,
                      draft.filePath("figures")},
                     job);
    }
    // A temporary folder is private, so it takes its parent's permissions, except write access for others.
    QFile::setPermissions(draft.path(), QFile::permissions(QFileInfo(target).path()) &
                                            ~QFile::Permissions(QFile::WriteOther));
    QDir().rmdir(target);
    require(QDir().rename(draft.path(), target));
    draft.setAutoRemove(false);
    return problems;
}

} // namespace murmr::report
