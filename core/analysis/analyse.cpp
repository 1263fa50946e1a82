#include "core/analysis/analyse.h"

#include "core/analysis/earlier_results.h"
#include "core/analysis/given_names.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/base/version.h"

namespace murmr {
namespace {

void refuseSharedNames(const std::vector<SessionEntry>& sorted) {
    const auto twin = std::ranges::adjacent_find(sorted, {}, &SessionEntry::name);
    if (twin != sorted.end()) {
        throw InputError(
            {Text::phrase("Two sessions are named “%1”.").arg(twin->name()), Text::phrase("Rename one.")});
    }
}

/// Fills the run's sessions and problems, and returns the sessions that were analysed.
std::vector<Session> analyseStructure(const Project& project, Run& run, EarlierResults& earlier,
                                      const Job& job) {
    std::vector<SessionEntry> entries = run.input;
    std::erase_if(entries, [](const SessionEntry& entry) { return entry.adjustments.isExcluded; });
    refuseSharedNames(entries);

    std::vector<Session> sessions(entries.size());
    std::vector<std::optional<SessionResult>> results(entries.size());
    parallelFor(entries.size(), job, [&](std::size_t i) {
        sessions[i] = project.prepare(entries[i], run.settings, job);
        if (const auto kept = earlier.find(entries[i].recording); kept != earlier.end()) {
            results[i] = std::move(kept->second);
        } else if (!obstacleOf(sessions[i], run.settings)) {
            results[i] = resultOf(entries[i], sessions[i], run.settings, job);
        }
    });

    std::vector<Session> analysed;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        std::ranges::copy(sessions[i].problems, std::back_inserter(run.problems));
        if (!results[i]) {
            Problem obstacle = *obstacleOf(sessions[i], run.settings);
            obstacle.what = Text::phrase("Not analysed. %1").arg(obstacle.what);
            run.problems.push_back(obstacle);
            continue;
        }
        if (results[i]->structure.fusion.empty()) {
            run.problems.push_back(
                {.what = Text::phrase("There is no fused graph, since no channel varies over the "
                                      "windows and pairs that all channels cover."),
                 .session = sessions[i].name});
        }
        run.sessions.push_back(std::move(*results[i]));
        analysed.push_back(std::move(sessions[i]));
    }
    return analysed;
}

[[noreturn]] void refuseEmptyRun(const Problems& problems) {
    QStringList reasons;
    for (const Problem& problem : problems) {
        reasons << '\n' + problem.toString();
    }
    throw InputError(
        {Text::phrase("The project has no session that can be analysed."),
         reasons.isEmpty() ? Text::phrase("Import recordings, or include a session.") : reasons.join("")});
}

using PatternFinder = std::function<Patterns(std::span<const Session>, const Settings&, const Job&)>;

/// Without `finder`, only the structure.
Run analyseAndStore(Project& project, const Settings& settings, const PatternFinder& finder, const Job& job) {
    // Throws for a wrong feature name before the settings are saved or any slow stage runs.
    requestedFeatures(settings);

    Run run{QDateTime::currentDateTimeUtc(), programVersion(), settings, project.sealedSessions()};

    const double structureShare = finder ? 0.05 : 0.8;
    EarlierResults earlier = earlierResultsFor(run, project);
    // With every graph kept, the sessions are prepared only for their features.
    const bool areGraphsKept = finder && !run.input.empty() && earlier.size() == run.input.size();
    const Stage first = areGraphsKept ? Stage::Features : Stage::Structure;
    const std::vector<Session> sessions = job.run(first, 0, structureShare, [&](const Job& stage) {
        return analyseStructure(project, run, earlier, stage);
    });
    if (sessions.empty()) {
        refuseEmptyRun(run.problems);
    }
    if (finder) {
        run.patterns = finder(sessions, settings, job.part(structureShare, 0.98));
        if (run.patterns->method != PatternMethod::Markov) {
            run.addWindowEpisodes();
        }
        std::ranges::move(std::exchange(run.patterns->problems, {}), std::back_inserter(run.problems));
        inheritNames(project, run);
    }
    job.run(Stage::Store, 0.98, 1, [&](const Job& stage) { run.id = project.addRun(run, stage); });
    return run;
}

} // namespace

std::optional<Problem> obstacleOf(const Session& session, const Settings& settings) {
    if (session.obstacle) {
        return session.obstacle;
    }
    if (session.members.size() < 2) {
        return Problem{.what = Text::phrase("The session has fewer than two people."),
                       .remedy = Text::phrase("Add a folder for each of the others, and import it again."),
                       .session = session.name};
    }
    if (session.duration < settings.skip + settings.window) {
        return Problem{
            .what =
                Text::phrase("The session lasts %1 s, too short for a window of %2 s after the first %3 s.")
                    .arg(secondsText(session.duration), secondsText(settings.window),
                         secondsText(settings.skip)),
            .remedy = Text::phrase("Set a smaller “window” or “skip”."),
            .session = session.name};
    }
    return std::nullopt;
}

SessionResult resultOf(const SessionEntry& entry, const Session& session, const Settings& settings,
                       const Job& job) {
    SessionResult result{
        entry, {}, {session.hasSeparateOrigins}, computeStructure(session, settings, job), session.origin};
    for (const Member& member : session.members) {
        result.people << member.name;
        result.caveats.usesHeadAsGaze |= member.gazeSource == GazeSource::Head;
    }
    return result;
}

Run analyse(Project& project, const Settings& settings, AnalysisScope scope, const Job& job) {
    return analyseAndStore(project, settings,
                           scope == AnalysisScope::Everything ? findPatterns : PatternFinder(), job);
}

Run analyse(Project& project, const Settings& settings, const SavedModel& model, const Job& job) {
    const auto apply = [&](std::span<const Session> sessions, const Settings& used, const Job& part) {
        return applyModel(model.bytes, sessions, used, part);
    };
    return analyseAndStore(project, settings, apply, job);
}

} // namespace murmr
