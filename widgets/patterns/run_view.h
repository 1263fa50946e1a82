#pragma once

#include "core/statistics/tables/statistic.h"
#include "widgets/model/document.h"

#include <QLabel>
#include <QPointer>
#include <QScrollArea>

class QVBoxLayout;

namespace murmr {

/// A scrolling sheet of something that is computed from the current run on a worker, and only while it shows.
class RunView : public QScrollArea {
    Q_OBJECT

public:
    RunView(Document& document, QWidget* parent = nullptr);

protected:
    Document& document() const { return m_document; }
    /// Calls compute() once the view is visible.
    void invalidate();
    /// The document has another run, or new names in the same.
    virtual void followRun() { invalidate(); }
    /// Called only when there is a run. It starts its work through request().
    virtual void compute() = 0;

    /// Calls show(work(input, job)), unless the run changes first.
    template <typename Work, typename Show>
    void request(const Work& work, const Show& show) {
        showMessage(tr("Computing…"));
        m_worker.enqueue([work, project = m_document.project(),
                          run = m_document.run()](const Job& job) { return work({*project, *run}, job); },
                         show, [this](const std::exception_ptr& failure) { showFailure(failure); });
    }

    /// Replaces the sheet with an empty one.
    QVBoxLayout* newSheet();
    void showMessage(const QString& message);
    void showEvent(QShowEvent* event) override;

private:
    void showFailure(const std::exception_ptr& failure);

    Document& m_document;
    bool m_isStale = false;
    QPointer<QLabel> m_message;
    Worker m_worker;
};

} // namespace murmr
