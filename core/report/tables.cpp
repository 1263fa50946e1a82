#include "core/report/tables.h"

#include "core/base/output_file.h"
#include "core/base/text.h"
#include "core/report/coding_tables.h"
#include "core/report/table_writers.h"
#include "core/statistics/statistic.h"

namespace murmr {
namespace {

using TableWriter = void (*)(const TableContext&);

constexpr auto tableWriters = std::to_array<std::pair<const char*, TableWriter>>({
    {"sessions", writeSessionsTable},
    {"speech", writeSpeechTable},
    {"clocks", writeClocksTable},
    {"problems", writeProblemsTable},
    {"notes", writeNotesTable},
    {"runs", writeRunsTable},
    {"edges", writeEdgesTable},
    {"metrics", writeMetricsTable},
    {"centrality", writeCentralityTable},
    {"fusion", writeFusionTable},
    {"features", writeFeaturesTable},
    {"windows", writeWindowsTable},

    {"quality", writeQualityTable},
    {"settings", writeSettingsTable},
    {"sample", writeSampleTable},
    {"labels", writeLabelsTable},
    {"agreement", writeAgreementTable},
    {"confusion", writeConfusionTable},
});

void writeStatistic(const TableContext& context, const Statistic& statistic) {
    const Run run =
        statistic.subject == Statistic::Subject::Patterns ? context.runWithPatterns() : context.run();
    const StatisticResult result = statistic.compute({context.project, run}, context.job);
    context.csv.row(result.table.columns);
    for (const std::vector<Cell>& row : result.table.rows) {
        context.csv.row(row);
    }
    for (const QString& remark : result.remarks) {
        context.notes.push_back({remark});
    }
}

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
    for (const Statistic& statistic : allStatistics()) {
        names << statistic.key;
    }
    return names;
}

Notes exportTable(const Project& project, const QString& name, QIODevice& device, const Job& job,
                  const report::Pseudonyms& names) {
    CsvWriter csv(device, names.isOn() ? std::bind_front(&report::Pseudonyms::inColumn, &names)
                                       : CsvWriter::Rewording());
    Notes notes;
    if (const auto index = static_cast<std::size_t>(tableNames().indexOf(name));
        index < tableWriters.size()) {
        tableWriters[index].second({project, csv, notes, job});
    } else {
        writeStatistic({project, csv, notes, job}, allStatistics().at(index - tableWriters.size()));
    }
    csv.flush();
    return notes;
}

Notes exportTable(const Project& project, const QString& name, const QString& path, const Job& job,
                  const report::Pseudonyms& names) {
    refuseToOverwriteProject(path);
    Notes notes;
    writeWholeFile(path, [&](QIODevice& file) { notes = exportTable(project, name, file, job, names); });
    return notes;
}

} // namespace murmr
