#include "core/base/text.h"
#include "core/project/project.h"
#include "core/project/stores.h"

namespace murmr {
namespace {

std::optional<RunId> currentRunId(const Database& database) {
    Query row = database.select("SELECT current_run FROM project WHERE current_run IS NOT NULL");
    return row.next() ? std::optional(RunId{row.integer()}) : std::nullopt;
}

void requireRun(const Database& database, RunId id) {
    if (!database.select("SELECT 1 FROM run WHERE id = ?", id).next()) {
        throw InputError({Text::tr("There is no run %1.").arg(static_cast<std::int64_t>(id)),
                          Text::tr("“murmr-cli runs” lists them."), database.path()});
    }
}

} // namespace

RunId Project::addRun(const Run& run, const Job& job) {
    RunId id{};
    transaction([&] {
        id = writeRun(*m_database, run, job);
        setCurrentRun(id);
        job.checkpoint();
    });
    return id;
}

std::vector<RunListing> Project::runs() const {
    return m_database->read([&] {
        std::vector<RunListing> listings;
        Query rows = m_database->select(
            "SELECT id, created, settings, "
            "(SELECT count(*) FROM run_session JOIN run_input ON run_input.id = input WHERE run = run.id), "
            "(SELECT count(*) FROM run_cluster WHERE run = run.id), id IS (SELECT current_run FROM project) "
            "FROM run ORDER BY id DESC");
        while (rows.next()) {
            RunListing& listing = listings.emplace_back(
                RunListing{RunId{rows.integer()}, QDateTime::fromString(rows.text(), Qt::ISODate),
                           Settings::fromJson(rows.json()), rows.integer(), rows.integer(), rows.flag()});
            Query names = m_database->select(
                "SELECT given_name FROM run_cluster WHERE run = ? AND given_name != ''", listing.id);
            while (names.next()) {
                listing.givenNames << names.text();
            }
        }
        return listings;
    });
}

Run Project::run(RunId id) const {
    return m_database->read([&] {
        requireRun(*m_database, id);
        return readRun(*m_database, id);
    });
}

std::optional<Run> Project::currentRun() const {
    return m_database->read([&] {
        const auto id = currentRunId(*m_database);
        return id ? std::optional(readRun(*m_database, *id)) : std::nullopt;
    });
}

void Project::setCurrentRun(RunId id) {
    transaction([&] {
        requireRun(*m_database, id);
        m_database->execute(
            "UPDATE project SET (current_run, settings) = (SELECT id, settings FROM run WHERE id = ?)", id);
    });
}

void Project::deleteRun(RunId id) {
    transaction([&] {
        requireRun(*m_database, id);
        m_database->execute("DELETE FROM run WHERE id = ?", id);
        m_database->execute(
            "UPDATE project SET current_run = (SELECT max(id) FROM run) WHERE current_run = ?", id);
        deleteUnusedRecordings(*m_database);
    });
}

void Project::namePattern(RunId run, int cluster, const QString& name) {
    transaction([&] {
        m_database->execute(
            "UPDATE run_cluster SET given_name = ?3 WHERE (run = ?1 AND number = ?2) OR given_name = "
            "(SELECT given_name FROM run_cluster WHERE run = ?1 AND number = ?2 AND given_name != '')",
            run, cluster, name);
    });
}

} // namespace murmr
