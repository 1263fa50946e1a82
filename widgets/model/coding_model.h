#pragma once

#include "core/coding/coding_data.h"
#include "widgets/model/document.h"

namespace murmr {

/// The open project's samples and labels, in memory. Reading and writing happen on a worker, in the order
/// that they were asked for, and failures go to Document::failed().
class CodingModel : public QObject {
    Q_OBJECT

public:
    /// What a task on the worker is given. The coding data is freshly read, and the run may be null.
    struct Context {
        Project& project;
        const coding::CodingData& codingData;
        const Run* run;
        const Job& job;
    };

    /// What to tell the user afterwards.
    struct Report {
        QString summary;
        Problems problems;
        /// A pack with labels that conflict with the project's.
        QString conflictingPack;
    };

    using Work = std::function<Report(const Context&)>;

    explicit CodingModel(Document& document, QObject* parent = nullptr);

    Document& document() const { return m_document; }
    const coding::CodingData& codingData() const { return *m_codingData; }
    bool isBusy() const { return m_tasks > 0; }

    /// Does the work, reads the project again, and calls `then`.
    void perform(const Work& work, const std::function<void()>& then = {});
    void reload(const std::function<void()>& then = {}) { perform({}, then); }
    /// Like perform(), but as an edit that can be undone.
    void edit(const QString& action, const Work& redo, const Work& undo);
    void cancel() { m_worker.cancel(); }

    void importLabels(const QString& path);
    void mergePack(const QString& path, bool mayReplace);
    void writePack(const QString& coder, const QString& path);

Q_SIGNALS:
    void changed();
    void busyChanged();
    void progressed(double done);
    void reported(const murmr::CodingModel::Report& report);

private:
    void adopt(std::shared_ptr<const coding::CodingData> codingData);

    Document& m_document;
    std::shared_ptr<const coding::CodingData> m_codingData = std::make_shared<coding::CodingData>();
    /// The run that the coding data's frames belong to.
    std::weak_ptr<const Run> m_framedRun;
    int m_tasks = 0;
    Worker m_worker;
};

} // namespace murmr
