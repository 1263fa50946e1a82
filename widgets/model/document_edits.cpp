#include "core/analysis/given_names.h"
#include "core/base/failure.h"
#include "widgets/model/document.h"

#include <variant>

namespace murmr {
namespace {

class Edit : public QUndoCommand {
public:
    template <typename Value, typename Apply>
    Edit(const QString& action, const Value& before, const Value& after, const Apply& apply)
        : QUndoCommand(action), m_undo([=] { apply(before); }), m_redo([=] { apply(after); }) {}

    void undo() override { m_undo(); }
    void redo() override { m_redo(); }

private:
    std::function<void()> m_undo;
    std::function<void()> m_redo;
};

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
    m_undoStack.push(new Edit(action, m_contents.memos, memos, [this](const std::vector<Memo>& now) {
        m_contents.memos = now;
        save([now](Project& project) { project.setMemos(now); });
        Q_EMIT memosChanged();
    }));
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
        changeAndReload([=](Project& project, const Job&) { project.namePattern(id, cluster, name); });
        return;
    }
    save([=](Project& project) { project.namePattern(id, cluster, name); });
    auto renamed = std::make_shared<Run>(*run());
    renamed->namePattern(cluster, name);
    m_contents.run = renamed;
    Q_EMIT runChanged();
}

void Document::applyAdjustments(const SessionEntry& entry) {
    const auto session = std::ranges::find(m_contents.sessions, entry.folderName, &SessionEntry::folderName);
    if (session != m_contents.sessions.end()) {
        session->adjustments = entry.adjustments;
        save([entry](Project& project) { project.setAdjustments(entry.folderName, entry.adjustments); });
        Q_EMIT contentsChanged();
    }
}

void Document::applySettings(const Settings& settings) {
    m_contents.settings = settings;
    save([settings](Project& project) { project.setSettings(settings); });
    Q_EMIT contentsChanged();
}

void Document::save(const std::function<void(Project&)>& write) {
    // A save ignores its Job, so that neither Cancel nor quitting loses an edit.
    m_worker.enqueue(
        [project = m_contents.project, write](const Job&) {
            write(*project);
            return std::monostate();
        },
        [](std::monostate) {},
        [this](const std::exception_ptr& failure) {
            Note note = explanationOf(failure);
            note.what = tr("The change was not saved. %1").arg(note.what);
            Q_EMIT failed(note);
        });
}

} // namespace murmr
