#include "core/demo/demo_study.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/demo/first_person.h"
#include "core/demo/tables.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QScopeGuard>

#include <numeric>

namespace murmr {
namespace {

constexpr const char* truthFile = "truth.csv";
constexpr const char* readmeFile = "README.txt";

void writeStudyFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush()) {
        throw InputError({Text::tr("The file cannot be written (%1).").arg(file.errorString()),
                          Text::tr("Check that the disk has room, and that you may write there."), path});
    }
}

QDir madeFolder(const QString& path) {
    if (!QDir().mkpath(path)) {
        throw InputError({Text::tr("The folder cannot be created."),
                          Text::tr("Choose a place where you may write."), path});
    }
    return {path};
}

void writePerson(const QDir& folder, const demo::Script& script, int person, bool hasMedia, const Job& job) {
    if (script.options.hasSpeech) {
        writeStudyFile(folder.filePath("speech.csv"), demo::speechTable(script, person));
    }
    if (script.options.hasGaze) {
        writeStudyFile(folder.filePath("gaze.csv"), demo::gazeTable(script, person));
    }
    if (script.options.hasPose) {
        writeStudyFile(folder.filePath("pose.csv"), demo::poseTable(script, person));
    }
    if (hasMedia) {
        demo::writeFirstPersonVideo(folder.filePath("video.mp4"), script, person, job);
    }
}

void writeSessions(const QDir& study, const DemoOptions& options, const Job& job) {
    std::vector<QByteArray> truths(options.sessions);
    const std::size_t people = options.simulation.people;
    // A script costs far less than a person's files, so each task makes its own.
    parallelFor(truths.size() * people, job, [&](std::size_t task) {
        const auto index = static_cast<int>(task / people);
        const auto person = static_cast<int>(task % people);
        const demo::Script script(options.simulation, index);
        const QDir session(study.filePath(script.name));
        writePerson(madeFolder(session.filePath(script.actors[person].name)), script, person,
                    options.hasMedia, job);
        if (person == 0) {
            const QJsonObject description{{"condition", index % 2 == 0 ? "morning" : "afternoon"}};
            writeStudyFile(session.filePath("session.json"), QJsonDocument(description).toJson());
            truths[index] = demo::truthRows(script);
        }
    });
    writeStudyFile(study.filePath(truthFile),
                   std::accumulate(truths.begin(), truths.end(), QByteArray(demo::truthHeader)));
    writeStudyFile(
        study.filePath(readmeFile),
        Text::tr("This study is simulated. MURMR made all of it from seed %1, and no person was recorded.\n"
                 "truth.csv lists the planted phases in seconds, each with its mode of working.\n"
                 "No difference between the conditions was planted.\n")
            .arg(options.simulation.seed)
            .toUtf8());
}

/// The folder and those above it that do not exist yet, from the inside out.
QStringList missingFolders(const QDir& folder) {
    QStringList missing;
    for (QString path = folder.absolutePath(); !QFileInfo::exists(path) && !missing.contains(path);
         path = QFileInfo(path).path()) {
        missing << path;
    }
    return missing;
}

/// Touches only what the study consists of, since the user may have put something beside it meanwhile.
void removeStudy(QDir study, int sessions, const QStringList& newFolders) {
    for (int index = 0; index < sessions; ++index) {
        QDir(study.filePath(demo::sessionName(index))).removeRecursively();
    }
    study.remove(truthFile);
    study.remove(readmeFile);
    for (const QString& folder : newFolders) {
        QDir().rmdir(folder);
    }
}

} // namespace

void writeDemoStudy(const QString& folder, const DemoOptions& options, const Job& job) {
    demo::checkOptions(options.simulation);
    demo::requireBetween(Text::tr("The number of sessions"), options.sessions, 1, 10'000);
    const QDir study(QDir(folder).absolutePath());
    if (study.exists() && (!study.isReadable() || !study.isEmpty(QDir::AllEntries | QDir::Hidden |
                                                                 QDir::System | QDir::NoDotAndDotDot))) {
        throw InputError(
            {Text::tr("The folder is not empty."), Text::tr("Choose a new or an empty folder."), folder});
    }
    auto undo = qScopeGuard(
        [&, newFolders = missingFolders(study)] { removeStudy(study, options.sessions, newFolders); });
    writeSessions(madeFolder(study.path()), options, job);
    undo.dismiss();
}

} // namespace murmr
