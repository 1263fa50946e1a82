#include "core/analysis/import_study.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/project/project.h"

#include <QDir>
#include <QScopeGuard>

#include <future>

namespace murmr {
namespace {

struct Candidate {
    QString folder;
    QString name;
    QByteArray fingerprint;
};

bool isSameFolder(const QString& first, const QString& second) {
    return QDir(first).canonicalPath() == QDir(second).canonicalPath();
}

[[noreturn]] void refuseNamesake(const Candidate& candidate) {
    throw InputError(
        {Text::tr("Another session, from another folder, is already named “%1”.").arg(candidate.name),
         Text::tr("Rename this folder. To have it replace a session of the project, import it "
                  "alone with --replace."),
         candidate.folder});
}

std::vector<Candidate> findCandidates(const QStringList& paths, Problems& problems, const Job& job) {
    std::vector<Candidate> found;
    for (const QString& path : paths) {
        for (const QString& folder : findSessions(path, problems)) {
            found.push_back({folder, QDir(folder).dirName()});
        }
    }
    parallelFor(found.size(), job, [&](std::size_t i) {
        found[i].fingerprint = sessionFingerprint(found[i].folder, job.silent());
    });

    std::vector<Candidate> distinct;
    std::map<QString, QByteArray> fingerprints;
    for (const Candidate& candidate : found) {
        const auto [earlier, isNew] = fingerprints.emplace(candidate.name, candidate.fingerprint);
        if (isNew) {
            distinct.push_back(candidate);
        } else if (earlier->second != candidate.fingerprint) {
            refuseNamesake(candidate);
        }
    }
    return distinct;
}

bool isInProject(const Project& project, const Candidate& candidate, ImportOutcome& outcome) {
    const auto origin = project.originOf(candidate.name);
    if (!origin) {
        return false;
    }
    if (origin->fingerprint == candidate.fingerprint) {
        outcome.problems.push_back(
            {.what = Text::tr("The project already has this session."), .session = candidate.name});
    } else if (QDir(origin->folder).exists() && !isSameFolder(origin->folder, candidate.folder)) {
        refuseNamesake(candidate);
    } else {
        outcome.changed << candidate.folder;
        outcome.problems.push_back(
            {.what = Text::tr("Its files have changed, and the project keeps the earlier ones."),
             .remedy = Text::tr("Import it with --replace to take the new ones."),
             .session = candidate.name});
    }
    return true;
}

/// What the user set in the app survives new files, unless these bring adjustments of their own.
Adjustments adjustmentsFor(const ImportedSession& imported, const std::vector<SessionEntry>& before) {
    const auto replaced = std::ranges::find(before, imported.recording.name, &SessionEntry::folderName);
    return replaced != before.end() && imported.adjustments == Adjustments{} ? replaced->adjustments
                                                                             : imported.adjustments;
}

void addSessions(Project& project, std::span<const Candidate> candidates, const ImportOptions& options,
                 ImportOutcome& outcome, const Job& job) {
    const std::vector<SessionEntry> before = project.sessions();
    // One batch is read while the last is stored, and no more are in memory, however large the study.
    const auto batchSize = static_cast<std::size_t>(threadCount());
    const auto total = static_cast<double>(candidates.size());
    const auto readBatch = [&](std::size_t first) {
        std::vector<ImportedSession> sessions(std::min(batchSize, candidates.size() - first));
        const Job share = job.part(first / total, (first + sessions.size()) / total);
        parallelFor(sessions.size(), share, [&](std::size_t i) {
            sessions[i] = readSession(candidates[first + i].folder, options,
                                      sessions.size() == 1 ? share : share.silent());
        });
        return sessions;
    };
    std::future<std::vector<ImportedSession>> next;
    for (std::size_t first = 0; first < candidates.size(); first += batchSize) {
        const std::vector<ImportedSession> sessions = first == 0 ? readBatch(0) : next.get();
        const auto batch = candidates.subspan(first, sessions.size());
        if (first + batchSize < candidates.size()) {
            next = std::async(std::launch::async, readBatch, first + batchSize);
        }
        for (std::size_t i = 0; i < batch.size(); ++i) {
            job.checkpoint();
            const Recording& recording = sessions[i].recording;
            project.putSession(recording, adjustmentsFor(sessions[i], before), batch[i].fingerprint);
            outcome.added << recording.name;
            std::ranges::copy(recording.problems, std::back_inserter(outcome.problems));
        }
    }
}

} // namespace

ImportOutcome importStudy(const QString& projectPath, const ImportRequest& request, const Job& job) {
    return job.run(Stage::Import, 0, 1, [&](const Job& importing) {
        ImportOutcome outcome;
        std::vector<Candidate> candidates =
            findCandidates(request.paths, outcome.problems, importing.part(0, 0.05));

        auto removeNewFile = qScopeGuard([&] { Project::removeIfEmpty(projectPath); });
        if (const QFileInfo file(projectPath); file.exists() || file.isSymLink()) {
            removeNewFile.dismiss();
        }
        Project project(projectPath, Project::IfMissing::Create);
        project.transaction([&] {
            if (!request.mayReplace) {
                std::erase_if(candidates,
                              [&](const Candidate& c) { return isInProject(project, c, outcome); });
            }
            addSessions(project, candidates, request.options, outcome, importing.part(0.05, 1));
            importing.checkpoint();
        });
        removeNewFile.dismiss();
        return outcome;
    });
}

} // namespace murmr
