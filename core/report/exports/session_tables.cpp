#include "core/project/run_method.h"
#include "core/report/exports/table_writers.h"

#include <QDir>

namespace murmr {
namespace {

template <typename Visit>
void forEachIncludedSession(const TableContext& context, Visit visit) {
    const Settings settings = context.project.settings();
    for (const SessionEntry& entry : context.sessions()) {
        if (!entry.adjustments.isExcluded) {
            visit(context.project.prepare(entry, settings, context.job));
        }
    }
}

QJsonObject settingsOf(const Run& run) {
    QJsonObject settings = run.settings.toJson();
    if (run.patterns && !methodOf(run)) {
        settings["method"] = "";
    }
    return settings;
}

const char* clockMethodKey(ClockMethod method) {
    return std::array{"none", "sound", "manual"}.at(static_cast<int>(method));
}

} // namespace

void writeSessionsTable(const TableContext& context) {
    context.csv.row("session", "participants", "duration", "condition");
    forEachIncludedSession(context, [&](const Session& session) {
        context.csv.row(session.name, session.members.size(),
                        session.obstacle ? unknown : toSeconds(session.duration), session.condition);
    });
}

void writeSpeechTable(const TableContext& context) {
    context.csv.row("session", "participant", "start", "end");
    forEachIncludedSession(context, [&](const Session& session) {
        for (const Member& member : session.members) {
            const std::array speaker{TextCell(session.name), TextCell(member.name)};
            for (const Interval segment : member.speech) {
                context.csv.row(speaker, segment.start, segment.end);
            }
        }
    });
}

void writeClocksTable(const TableContext& context) {
    context.csv.row("session", "participant", "file", "offset", "drift_ppm", "method");
    forEachIncludedSession(context, [&](const Session& session) {
        for (const Member& member : session.members) {
            for (const MediaFile& file : member.media) {
                context.csv.row(session.name, member.name, file.name(), file.clock.offset,
                                file.clock.driftPpm, clockMethodKey(file.clockMethod));
            }
        }
    });
}

void writeProblemsTable(const TableContext& context) {
    context.csv.row("session", "participant", "file", "line", "problem", "remedy");
    const auto write = [&](const QString& session, const Problem& problem, const QDir& folder) {
        context.csv.row(session, problem.participant,
                        problem.file.isEmpty() ? QString() : folder.relativeFilePath(problem.file),
                        problem.line > 0 ? static_cast<double>(problem.line) : unknown,
                        problem.what.english(), problem.remedy.english());
    };
    for (const SessionEntry& entry : context.sessions()) {
        context.job.checkpoint();
        const Recording recording = context.project.recording(entry.recording);
        for (const Problem& problem : context.names.appliedTo(recording.problems)) {
            write(entry.name(), problem, recording.folder);
        }
    }
    if (const auto run = context.project.currentRun()) {
        for (const Problem& problem : context.names.appliedTo(run->problems)) {
            write(problem.session, problem, QFileInfo(problem.file).dir());
        }
    }
}

void writeNotesTable(const TableContext& context) {
    context.csv.row("session", "start", "end", "note");
    const std::vector<Note> notes = context.project.notes();
    for (const SessionEntry& entry : context.sessions()) {
        if (std::ranges::count(notes, entry.folderName, &Note::folderName) == 0) {
            continue;
        }
        const Time origin = context.project.prepare(entry, {}, context.job).origin;
        for (const Note& note : notes) {
            if (note.folderName == entry.folderName) {
                context.csv.row(entry.name(), note.span.start - origin, note.span.end - origin, note.text);
            }
        }
    }
}

void writeRunsTable(const TableContext& context) {
    context.csv.row("run", "current", "created", "sessions", "k", Settings().toJson().keys());
    for (const RunListing& run : context.project.runs()) {
        context.csv.row(
            static_cast<std::int64_t>(run.id), run.isCurrent, run.created.toString(Qt::ISODate), run.sessions,
            run.patterns > 0 ? static_cast<double>(run.patterns) : unknown,
            QVariant(settingsOf(context.project.run(run.id)).toVariantMap().values()).toStringList());
    }
}

void writeSettingsTable(const TableContext& context) {
    const Run run = context.run();
    context.csv.row("key", "value");
    const QJsonObject settings = settingsOf(run);
    for (const QString& key : settings.keys()) {
        context.csv.row(key, settings[key].toString());
    }
    context.csv.row("program_version", run.programVersion);
    context.csv.row("created", run.created.toString(Qt::ISODate));
}

} // namespace murmr
