#include "core/base/text.h"
#include "core/base/unknown.h"
#include "core/project/file_format.h"
#include "core/project/query.h"
#include "core/project/schema.h"

// A released schema is never edited. A change is a migration at the end of its list.

namespace murmr {
namespace {

constexpr const char* packSchema = R"(
CREATE TABLE pack (token TEXT NOT NULL);
CREATE TABLE code (id INTEGER NOT NULL UNIQUE, name TEXT NOT NULL, description TEXT NOT NULL);
CREATE TABLE coded_window (token TEXT NOT NULL UNIQUE, length INTEGER NOT NULL, code INTEGER, comment TEXT);
CREATE TABLE clip (
    coded_window TEXT NOT NULL,
    person INTEGER NOT NULL,
    has_picture INTEGER NOT NULL,
    has_sound INTEGER NOT NULL,
    mp4 BLOB NOT NULL,
    PRIMARY KEY (coded_window, person)
);
)";

void addPhasesAndEpisodes(SQLite::Database& connection) {
    connection.exec(R"(
-- 0 the network of version 0.1.0, 1 the hidden Markov model, 2 the paper's network
ALTER TABLE run_patterns ADD method INTEGER NOT NULL DEFAULT 0;
-- int32 session, pair or -1 for the group, cluster; float32 probability; int64 start, end
ALTER TABLE run_patterns ADD episodes BLOB NOT NULL DEFAULT x'';
-- float64 per feature; float32 per indicator
ALTER TABLE run_cluster ADD means BLOB NOT NULL DEFAULT x'';
ALTER TABLE run_cluster ADD behaviour BLOB NOT NULL DEFAULT x'';
CREATE TABLE run_phase (
    run INTEGER NOT NULL REFERENCES run_patterns ON DELETE CASCADE,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    window_count INTEGER NOT NULL,
    behaviour BLOB NOT NULL,
    PRIMARY KEY (run, number)
);
)");
    // Each row of evidence gains a sixth number, the separation.
    constexpr qsizetype rowBytes = 5 * sizeof(double);
    const auto separation = std::bit_cast<std::array<char, sizeof(double)>>(unknown);
    for (Query runs(connection, "SELECT run, evidence FROM run_patterns ORDER BY run"); runs.next();) {
        const std::int64_t run = runs.integer();
        QByteArray evidence = runs.bytes();
        for (qsizetype end = evidence.size() / rowBytes * rowBytes; end > 0; end -= rowBytes) {
            evidence.insert(end, separation.data(), separation.size());
        }
        Query(connection, "UPDATE run_patterns SET evidence = ? WHERE run = ?", evidence, run).next();
    }
}

} // namespace

FileFormat projectFormat() {
    return {
        .applicationId = 0x4D55524D, // "MURM"
        .schema = projectSchema,
        .migrations = {addPhasesAndEpisodes},
        .foreign = {Text::tr("This is not a MURMR project."),
                    Text::tr("Name a project file, which comes before the recordings on the command line.")},
        .newer = {Text::tr("A newer MURMR saved this project."), Text::tr("Update MURMR to open it.")},
        .damaged = {Text::tr("The project is damaged."),
                    Text::tr("Restore it from a backup, or import the recordings into a new one.")}};
}

FileFormat packFormat() {
    return {.applicationId = 0x4D555250, // "MURP"
            .schema = packSchema,
            .migrations = {},
            .foreign = {Text::tr("This is not a coder pack."),
                        Text::tr("Choose a file that ends in .murmr-pack.")},
            .newer = {Text::tr("A newer MURMR wrote this pack."), Text::tr("Update MURMR to open it.")},
            .damaged = {Text::tr("The coder pack is damaged."), Text::tr("Ask for it to be sent again.")}};
}

} // namespace murmr
