#pragma once

#include "core/coding/ledger.h"
#include "widgets/model/document.h"

namespace murmr {

/// The open project's samples and labels, in memory. Reading and writing happen on a worker, in the order
/// that they were asked for, and failures go to Document::failed().
class CodingModel : public QObject {
    Q_OBJECT

public:
    /// What work on the worker gets. The ledger is fresh from the file, and the run may be null.
    struct Bench {
        Project& project;
        const coding::Ledger& ledger;
        const Run* run;
        const Job& job;
    };

    /// What to tell the user afterwards.
    struct Report {
        QString summary;
        Notes notes;
        /// A pack with labels that conflict with the project's.
        QString conflictingPack;
    };

    using Work = std::function<Report(const Bench&)>;

    CodingModel(Document& document, QObject* parent);

    Document& document() const { return m_document; }
    const coding::Ledger& ledger() const { return *m_ledger; }
    bool isBusy() const { return m_tasks > 0; }

    /// Does the work, reads the project again, and calls `then`.
    void perform(const Work& work, const std::function<void()>& then = {});
    void reload(const std::function<void()>& then = {}) { perform({}, then); }
    /// The same as an edit that can be undone.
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
    void adopt(std::shared_ptr<const coding::Ledger> ledger);

    Document& m_document;
    std::shared_ptr<const coding::Ledger> m_ledger = std::make_shared<coding::Ledger>();
    /// The run that the ledger's frames are of.
    std::weak_ptr<const Run> m_framedRun;
    int m_tasks = 0;
    Worker m_worker;
};

} // namespace murmr
