#include "app/shell/import_flow.h"

#include "app/shell/project_places.h"
#include "core/base/failure.h"
#include "core/demo/demo_study.h"
#include "core/project/pack_file.h"
#include "widgets/common/ask_to_choose.h"
#include "widgets/import/mapping_dialog.h"
#include "widgets/import/speakers_dialog.h"
#include "widgets/validate/coding_window.h"

#include <QDir>

namespace murmr {

ImportFlow::ImportFlow(Document& document, Banner& banner, QObject* parent)
    : QObject(parent), m_document(document), m_banner(banner) {
    connect(&document, &Document::importFailed, this, &ImportFlow::handleFailure);
    connect(&document, &Document::imported, this,
            [this](const ImportOutcome& outcome, const ImportRequest& request) {
                reportOutcome(request, outcome);
            });
}

void ImportFlow::take(const QStringList& paths) {
    m_banner.hide();
    const bool areFolders =
        std::ranges::all_of(paths, [](const QString& path) { return QFileInfo(path).isDir(); });
    if (!areFolders && paths.size() == 1) {
        openFile(QFileInfo(paths.front()).absoluteFilePath());
    } else if (!areFolders) {
        m_banner.say(tr("Drop the folder that holds the recordings, or one project file."));
    } else if (m_document.project() && m_document.path() != demoProject() &&
               m_document.path() != projectFor(paths.front())) {
        askWhichProject(paths);
    } else {
        importInto(projectFor(paths.front()), paths);
    }
}

void ImportFlow::openFile(const QString& path) {
    try {
        const auto codingData = m_document.codingData();
        if (codingData && !codingData->packs.empty() && coding::PackFile::isPack(path)) {
            if (const auto own = codingData->packs.find(coding::PackFile(path).contents().token);
                own != codingData->packs.end()) {
                askAboutPack(path, own->second);
                return;
            }
        }
        if (!openIfPack(path, *m_banner.window())) {
            m_document.open(path);
        }
    } catch (const InputError& error) {
        m_banner.say(error.problem().toString());
    }
}

void ImportFlow::askAboutPack(const QString& path, const QString& coder) {
    const auto code = [=, this] {
        try {
            openIfPack(path, *m_banner.window());
        } catch (const InputError& error) {
            m_banner.say(error.problem().toString());
        }
    };
    askToChoose(
        m_banner.window(), tr("Coder pack"), tr("This project wrote the pack for %1.").arg(coder),
        {{tr("Merge its labels"), [=, this] { Q_EMIT packReturned(path); }}, {tr("Code in it"), code}});
}

void ImportFlow::openDemo() {
    m_banner.hide();
    if (QFileInfo::exists(demoProject()) && QFileInfo::exists(demoFolder())) {
        m_document.open(demoProject());
        return;
    }
    m_document.import(demoProject(), {{demoFolder()}}, [folder = demoFolder()](const Job& job) {
        // Removes what an earlier attempt left behind if the program was killed.
        QDir(folder).removeRecursively();
        // Rendering the video is most of the wait for the first view.
        job.run(Stage::Simulate, 0, 1,
                [&](const Job& stage) { writeDemoStudy(folder, {.sessions = 2}, stage); });
    });
}

void ImportFlow::importInto(const QString& project, const QStringList& folders) {
    m_document.import(project, {folders, {.profiles = savedProfiles()}});
}

void ImportFlow::askWhichProject(const QStringList& folders) {
    askToChoose(
        m_banner.window(), tr("Import recordings"),
        tr("Do these recordings belong to “%1”?").arg(QFileInfo(m_document.path()).completeBaseName()),
        {{tr("Add to this project"), [=, this] { importInto(m_document.path(), folders); }},
         {tr("Use their own project"), [=, this] { importInto(projectFor(folders.front()), folders); }}});
}

void ImportFlow::handleFailure(const QString& project, const ImportRequest& request,
                               const std::exception_ptr& failure) {
    if (const auto table = failureAs<UnmappedTable>(failure)) {
        askForProfile(project, request, table->problem());
    } else if (const auto speakers = failureAs<UnmappedSpeakers>(failure)) {
        askForSpeakers(project, request, speakers->question());
    } else {
        const Problem problem = explanationOf(failure);
        ImportRequest without = request;
        without.options.passedOver << problem.file;
        const bool mayLeaveOut = QFileInfo(problem.file).isFile() && problem.file != project &&
                                 !request.options.passedOver.contains(problem.file) &&
                                 !request.options.profiles.contains(problem.file);
        m_banner.say(tr("Nothing was imported. %1").arg(problem.toString()),
                     mayLeaveOut ? tr("Import without this file") : QString(),
                     [=, this] { m_document.import(project, without); });
    }
}

void ImportFlow::askForProfile(const QString& project, const ImportRequest& request,
                               const Problem& question) {
    const auto goOn = [=, this](const MappingDialog& dialog, int result) {
        ImportRequest answered = request;
        if (result == MappingDialog::passedOver) {
            answered.options.passedOver << question.file;
        } else if (result == QDialog::Accepted) {
            const QString path = newProfilePath(QFileInfo(question.file).completeBaseName());
            saveProfile(dialog.profile(), path);
            answered.options.profiles.prepend(path);
            m_newProfiles << QDir::toNativeSeparators(path);
        } else {
            return;
        }
        m_document.import(project, answered);
    };
    const auto showDialog = [=, this](const TablePreview& preview) {
        auto* dialog = new MappingDialog(question, preview, m_banner.window());
        connect(dialog, &QDialog::finished, this, [=, this](int result) {
            try {
                goOn(*dialog, result);
            } catch (const InputError& error) {
                m_banner.say(error.problem().toString());
            }
        });
        dialog->open();
    };
    m_previewer.enqueue([file = question.file, profiles = request.options.profiles](
                            const Job&) { return previewTable(file, profiles); },
                        showDialog,
                        [this, question](const std::exception_ptr&) { m_banner.say(question.toString()); });
}

void ImportFlow::askForSpeakers(const QString& project, const ImportRequest& request,
                                const UnmappedSpeakers::Question& question) {
    auto* dialog = new SpeakersDialog(question, m_banner.window());
    connect(dialog, &QDialog::accepted, this, [=, this] {
        ImportRequest answered = request;
        SpeakerMap& known =
            answered.options.speakers[dialog->holdsForAllSessions() ? QString() : question.folder];
        for (const auto& [name, role] : dialog->speakers()) {
            known[name] = role;
        }
        m_document.import(project, answered);
    });
    dialog->open();
}

void ImportFlow::reportOutcome(const ImportRequest& request, const ImportOutcome& outcome) {
    if (!outcome.changed.isEmpty()) {
        QStringList names;
        for (const QString& folder : outcome.changed) {
            names << QDir(folder).dirName();
        }
        m_banner.say(tr("Files have changed since these sessions were imported: %1.").arg(names.join(", ")),
                     tr("Replace them"),
                     [this, project = m_document.path(),
                      again = ImportRequest{outcome.changed, request.options, true}] {
                         m_document.import(project, again);
                     });
    } else if (!m_newProfiles.isEmpty()) {
        m_banner.say(tr("Later imports use the saved profile, and murmr-cli takes it with --profile: %1")
                         .arg(std::exchange(m_newProfiles, {}).join(", ")));
    }
}

} // namespace murmr
