#include "core/analysis/given_names.h"
#include "core/base/failure.h"
#include "widgets/model/document.h"
#include "widgets/model/edit.h"

#include <variant>

namespace murmr {
namespace {

/// `stored` with what was added and removed between the other two, so that another program's memos stay.
std::vector<Memo> mergedMemos(std::vector<Memo> stored, const std::vector<Memo>& before,
                              const std::vector<Memo>& after) {
    if (stored == before) {
        return after;
    }
    const auto isAmong = [](const std::vector<Memo>& memos, const Memo& memo) {
        return std::ranges::count(memos, memo) > 0;
    };
    std::erase_if(stored, [&](const Memo& memo) { return isAmong(before, memo) && !isAmong(after, memo); });
    std::ranges::copy_if(after, std::back_inserter(stored),
                         [&](const Memo& memo) { return !isAmong(before, memo); });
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

void Document::changeMemos(const std::vector<Memo>& memos, const QString& action) {
    m_undoStack.push(new Edit(action, m_contents.memos, memos,
                              [this](const std::vector<Memo>& now) { applyMemos(m_contents.memos, now); }));
}

void Document::namePattern(int cluster, const QString& name) {
    try {
        checkPatternName(*run(), cluster, name);
    } catch (const InputError& error) {
        Q_EMIT failed(error.note());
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

void Document::applyMemos(const std::vector<Memo>& before, const std::vector<Memo>& after) {
    save([=](Contents& contents) { contents.memos = mergedMemos(contents.memos, before, after); },
         &Document::memosChanged,
         [=](Project& project) {
             project.transaction([&] { project.setMemos(mergedMemos(project.memos(), before, after)); });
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
            Note note = explanationOf(failure);
            note.what = tr("The change was not saved. %1").arg(note.what.text());
            Q_EMIT failed(note);
        });
    change(m_contents);
    Q_EMIT(this->*changed)();
}

} // namespace murmr
