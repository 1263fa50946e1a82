#pragma once

#include "core/report/exports/csv_writer.h"
#include "core/report/privacy/pseudonyms.h"

namespace murmr {

/// What a table is made from, and where it goes.
struct TableContext {
    const Project& project;
    CsvWriter& csv;
    Problems& problems;
    const Job& job;
    /// Applied already to what the functions below return.
    const report::Pseudonyms& names;

    std::vector<SessionEntry> sessions() const { return names.appliedTo(project.sessions()); }
    /// These throw InputError if the results are missing, naming the command that produces them.
    Run run() const;
    Run runWithPatterns() const;
};

void writeSessionsTable(const TableContext& context);
void writeSpeechTable(const TableContext& context);
void writeClocksTable(const TableContext& context);
void writeProblemsTable(const TableContext& context);
void writeNotesTable(const TableContext& context);
void writeRunsTable(const TableContext& context);
void writeSettingsTable(const TableContext& context);

void writeEdgesTable(const TableContext& context);
void writeMetricsTable(const TableContext& context);
void writeCentralityTable(const TableContext& context);
void writeFusionTable(const TableContext& context);

void writeFeaturesTable(const TableContext& context);
void writeWindowsTable(const TableContext& context);
void writeEpisodesTable(const TableContext& context);
void writePhasesTable(const TableContext& context);
void writeQualityTable(const TableContext& context);

void writeSampleTable(const TableContext& context);
void writeLabelsTable(const TableContext& context);
void writeAgreementTable(const TableContext& context);
void writeConfusionTable(const TableContext& context);

} // namespace murmr
