#pragma once

#include "core/coding/task.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QProgressBar;

namespace murmr {

class CodeButtons;
class PairPlayer;

/// One coder's windows, one after another. It knows only its Task, and so cannot reveal a prediction.
class CodingPage : public QWidget {
    Q_OBJECT

public:
    explicit CodingPage(std::unique_ptr<coding::Task> task, QWidget* parent = nullptr);

    int windowCount() const { return static_cast<int>(m_task->answers().size()); }
    int labelledCount() const;
    int current() const { return m_current; }
    /// Both show the window that they change.
    void undo() { replay(m_undo, m_redo); }
    void redo() { replay(m_redo, m_undo); }

Q_SIGNALS:
    /// The coder asks for a break, or has labelled the last window.
    void stopped();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A window, and what its answer was.
    using Steps = std::vector<std::pair<int, std::optional<coding::Answer>>>;

    void label(coding::CodeId code);
    void keepComment();
    void replay(Steps& from, Steps& to);
    /// Stores the answer, and adds the previous one to `stepsBack`. If saving fails, it shows the error and
    /// returns false.
    bool record(int window, const std::optional<coding::Answer>& answer, Steps& stepsBack);
    void goTo(int window);
    void prepare(int window);
    void showProgress();
    void complain(const QString& text);
    /// The next window without a label, wrapping around at the end.
    std::optional<int> unlabelledAfter(int window) const;

    std::unique_ptr<coding::Task> m_task;
    PairPlayer* m_player;
    CodeButtons* m_codes;
    QLabel* m_title;
    QLabel* m_count;
    QLabel* m_trouble;
    QProgressBar* m_progress;
    QLineEdit* m_comment;
    int m_current = 0;
    std::optional<int> m_prepared;
    /// Comments on windows without a label.
    std::map<int, QString> m_drafts;
    Steps m_undo;
    Steps m_redo;
    QTimer m_prefetch;
};

} // namespace murmr
