#include "core/analysis/given_names.h"
#include "core/base/failure.h"
#include "widgets/model/document.h"
#include "widgets/model/edit.h"

#include <variant>

namespace murmr {
namespace {

/// Applies the difference between the other two lists to `stored`, so that another program's notes stay.
std::vector<Note> mergedNotes(std::vector<Note> stored, const std::vector<Note>& before,
                              const std::vector<Note>& after) {
    if (stored == before) {
        return after;
    }
    const auto isAmong = [](const std::vector<Note>& notes, const Note& note) {
        return std::ranges::count(notes, note) > 0;
    };
    std::erase_if(stored, [&](const Note& note) { return isAmong(before, note) && !isAmong(after, note); });
    std::ranges::copy_if(after, std::back_inserter(stored),
                         [&](const Note& note) { return !isAmong(before, note); });
    return stored;
}

} // namespace

void Document::adjust(const SessionEntry& changed, const QString& action) {
    const auto before = std::ranges::find(sessions(), changed.folderName, &SessionEntry::folderName);
    if (before != sessions().end() && before->adjustments != changed.adjustments) {
        m_undoStack.push(
            new Edit(action, *before, changed, [this](const SessionEntry& e) { applyAdjustments(e); }));
    }
}

void Document::changeSettings(const Settings& settings, const QString& action) {
    if (settings != m_contents.settings) {
        m_undoStack.push(
            new Edit(action, m_contents.settings, settings, [this](const Settings& s) { applySettings(s); }));
    }
}

void Document::changeNotes(const std::vector<Note>& notes, const QString& action) {
    m_undoStack.push(new Edit(action, m_contents.notes, notes,
                              [this](const std::vector<Note>& now) { applyNotes(m_contents.notes, now); }));
}

void Document::namePattern(int cluster, const QString& name) {
    try {
        checkPatternName(*run(), cluster, name);
    } catch (const InputError& error) {
        Q_EMIT failed(error.problem());
        return;
    }
    const QString before =
        run()->automaticNames.contains(cluster) ? run()->patterns->clusters[cluster].name : QString();
    m_undoStack.push(
        new Edit(tr("Name a pattern"), before, name,
                 [this, id = run()->id, cluster](const QString& now) { applyName(id, cluster, now); }));
}

void Document::applyName(RunId id, int cluster, const QString& name) {
    if (!run() || run()->id != id) {
        // The current run may have inherited the name.
        changeAndReload(
            [=](Project& project, const Job&) { murmr::namePattern(project, id, cluster, name); });
        return;
    }
    const auto rename = [=](Contents& contents) {
        if (contents.run && contents.run->id == id) {
            auto renamed = std::make_shared<Run>(*contents.run);
            renamed->namePattern(cluster, name);
            contents.run = renamed;
        }
    };
    save(rename, &Document::runChanged,
         [=](Project& project) { murmr::namePattern(project, id, cluster, name); });
}

void Document::applyAdjustments(const SessionEntry& entry) {
    const auto adjust = [entry](Contents& contents) {
        for (SessionEntry& session : contents.sessions) {
            if (session.folderName == entry.folderName) {
                session.adjustments = entry.adjustments;
            }
        }
    };
    save(adjust, &Document::contentsChanged,
         [entry](Project& project) { project.setAdjustments(entry.folderName, entry.adjustments); });
}

void Document::applySettings(const Settings& settings) {
    save([settings](Contents& contents) { contents.settings = settings; }, &Document::contentsChanged,
         [settings](Project& project) { project.setSettings(settings); });
}

void Document::applyNotes(const std::vector<Note>& before, const std::vector<Note>& after) {
    save([=](Contents& contents) { contents.notes = mergedNotes(contents.notes, before, after); },
         &Document::notesChanged,
         [=](Project& project) {
             project.transaction([&] { project.setNotes(mergedNotes(project.notes(), before, after)); });
         });
}

void Document::save(const Change& change, Signal changed, const std::function<void(Project&)>& write) {
    // Another project may open before the edit's turn comes.
    m_unsaved.emplace_back([change, source = path()](Contents& contents) {
        if (contents.project->path() == source) {
            change(contents);
        }
    });
    // A save ignores its Job, so that neither Cancel nor quitting loses an edit.
    m_worker.enqueue(
        [project = m_contents.project, write](const Job&) {
            write(*project);
            return std::monostate();
        },
        [this](std::monostate) {
            if (m_unsaved.size() == 1) {
                m_stored = m_contents;
            } else {
                m_unsaved.front()(m_stored);
            }
            m_unsaved.pop_front();
            if (!isSaving()) {
                Q_EMIT saved();
            }
        },
        [this](const std::exception_ptr& failure) {
            m_unsaved.pop_front();
            m_undoStack.clear();
            applyUnsaved();
            announceAll();
            Problem problem = explanationOf(failure);
            problem.what = tr("The change was not saved. %1").arg(problem.what.text());
            Q_EMIT failed(problem);
        });
    change(m_contents);
    Q_EMIT(this->*changed)();
}

} // namespace murmr
