#include "core/report/exports/tables.h"

#include "core/base/output_file.h"
#include "core/base/text.h"
#include "core/report/content/source.h"
#include "core/report/exports/table_writers.h"
#include "core/statistics/tables/statistic.h"

namespace murmr {
namespace {

using TableWriter = void (*)(const TableContext&);

constexpr auto tableWriters = std::to_array<std::pair<const char*, TableWriter>>({
    {"sessions", writeSessionsTable},     {"speech", writeSpeechTable},
    {"clocks", writeClocksTable},         {"problems", writeProblemsTable},
    {"notes", writeNotesTable},           {"runs", writeRunsTable},
    {"edges", writeEdgesTable},           {"metrics", writeMetricsTable},
    {"centrality", writeCentralityTable}, {"fusion", writeFusionTable},
    {"features", writeFeaturesTable},     {"windows", writeWindowsTable},
    {"episodes", writeEpisodesTable},     {"phases", writePhasesTable},
    {"quality", writeQualityTable},       {"settings", writeSettingsTable},
    {"sample", writeSampleTable},         {"labels", writeLabelsTable},
    {"agreement", writeAgreementTable},   {"confusion", writeConfusionTable},
});

Run runWithPatternsOf(const Project& project) {
    Run current = report::analysedRun(project);
    if (!current.patterns) {
        throw InputError({Text::tr("The current run has only the structure."),
                          Text::tr("Run “murmr-cli analyze” without --only."), project.path()});
    }
    return current;
}

void writeStatistic(const TableContext& context, const Statistic& statistic) {
    // Seeded draws go by the order of sessions and people, so pseudonyms come in only where names are shown.
    const Run run = statistic.subject == Statistic::Subject::Patterns ? runWithPatternsOf(context.project)
                                                                      : report::analysedRun(context.project);
    StatisticResult result = statistic.compute({context.project, run}, context.job);
    if (context.names.isOn() && result.table.columns.contains("session")) {
        result = statistic.compute({context.project, context.names.appliedTo(run)}, context.job);
    }
    context.csv.row(result.table.columns);
    for (const std::vector<Cell>& row : result.table.rows) {
        context.csv.row(row);
    }
    for (const QString& remark : result.remarks) {
        context.problems.push_back({remark});
    }
}

} // namespace

Run TableContext::run() const {
    return names.appliedTo(report::analysedRun(project));
}

Run TableContext::runWithPatterns() const {
    return names.appliedTo(runWithPatternsOf(project));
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

Problems exportTable(const Project& project, const QString& name, QIODevice& device, const Job& job,
                     const report::Pseudonyms& names) {
    CsvWriter csv(device, names.isOn() ? std::bind_front(&report::Pseudonyms::inColumn, &names)
                                       : CsvWriter::Rewording());
    Problems problems;
    const TableContext context{project, csv, problems, job, names};
    if (const auto index = static_cast<std::size_t>(tableNames().indexOf(name));
        index < tableWriters.size()) {
        tableWriters[index].second(context);
    } else {
        writeStatistic(context, allStatistics().at(index - tableWriters.size()));
    }
    csv.flush();
    return problems;
}

Problems exportTable(const Project& project, const QString& name, const QString& path, const Job& job,
                     const report::Pseudonyms& names) {
    project.refuseToOverwrite(path);
    Problems problems;
    writeWholeFile(path, [&](QIODevice& file) { problems = exportTable(project, name, file, job, names); });
    return problems;
}

} // namespace murmr
