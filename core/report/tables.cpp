#include "core/report/tables.h"

#include "core/base/output_file.h"
#include "core/base/text.h"
#include "core/report/table_writers.h"

namespace murmr {
namespace {

using TableWriter = void (*)(const TableContext&);

constexpr auto tableWriters = std::to_array<std::pair<const char*, TableWriter>>({
    {"sessions", writeSessionsTable},
    {"speech", writeSpeechTable},
    {"clocks", writeClocksTable},
    {"notes", writeNotesTable},
    {"edges", writeEdgesTable},
    {"metrics", writeMetricsTable},
    {"centrality", writeCentralityTable},
    {"fusion", writeFusionTable},
    {"features", writeFeaturesTable},
    {"windows", writeWindowsTable},
    {"patterns", writePatternsTable},
    {"quality", writeQualityTable},
    {"settings", writeSettingsTable},
});

} // namespace

Run TableContext::run() const {
    std::optional<Run> current = project.currentRun();
    if (!current) {
        throw InputError({Text::tr("The project has not been analysed."),
                          Text::tr("Run “murmr-cli analyze” first."), project.path()});
    }
    return std::move(*current);
}

Run TableContext::runWithPatterns() const {
    Run current = run();
    if (!current.patterns) {
        throw InputError({Text::tr("The current run has only the structure."),
                          Text::tr("Run “murmr-cli analyze” without --only."), project.path()});
    }
    return current;
}

QStringList tableNames() {
    QStringList names;
    for (const auto& [name, writer] : tableWriters) {
        names << name;
    }
    return names;
}

void exportTable(const Project& project, const QString& name, QIODevice& device, const Job& job) {
    CsvWriter csv(device);
    tableWriters.at(tableNames().indexOf(name)).second({project, csv, job});
    csv.flush();
}

void exportTable(const Project& project, const QString& name, const QString& path, const Job& job) {
    refuseToOverwriteProject(path);
    writeWholeFile(path, [&](QIODevice& file) { exportTable(project, name, file, job); });
}

} // namespace murmr
