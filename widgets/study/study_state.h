#pragma once

#include "core/analysis/overview.h"
#include "widgets/model/document.h"

#include <set>

namespace murmr {

/// What the views of the Study workspace share: an overview of each session, kept up to date on a worker,
/// and the session that is open for editing.
class StudyState : public QObject {
    Q_OBJECT

public:
    explicit StudyState(Document& document, QObject* parent = nullptr);

    Document& document() const { return m_document; }
    /// Null until it has been computed. After an edit it lags for a moment.
    const SessionOverview* overviewOf(const SessionEntry& entry) const;

    /// An index into Document::sessions().
    int currentIndex() const;
    void setCurrent(int session);
    /// Null where the project has no session.
    const SessionEntry* entry() const;
    const SessionOverview* overview() const;

    /// These make an edit that can be undone, named `action`.
    void adjustSession(int session, const QString& action, const std::function<void(Adjustments&)>& change);
    void adjustPerson(const QString& folderName, const QString& action,
                      const std::function<void(PersonAdjustments&)>& change);

Q_SIGNALS:
    /// Any session, any overview, or which session is current.
    void changed();

private:
    void followDocument();

    Document& m_document;
    /// By its folder, since an import or a new name moves the rows.
    QString m_current;
    std::map<RecordingId, SessionOverview> m_overviews;
    /// Those that were computed since the file was last read.
    std::set<RecordingId> m_fresh;
    Worker m_worker;
};

} // namespace murmr
