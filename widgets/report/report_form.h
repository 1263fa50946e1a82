#pragma once

#include "core/report/content/render_request.h"
#include "widgets/common/controls.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace murmr::report {

/// What the report is about, and what goes into it. Title and notes are kept apart for each subject, so that
/// what was written for one team never reaches another.
class ReportForm : public Card {
    Q_OBJECT

public:
    struct Subject {
        QString label;
        QString project;
        /// Unset for the study.
        std::optional<QString> session;

        bool operator==(const Subject&) const = default;
    };

    ReportForm();

    /// Keeps the chosen one where it is still there.
    void setSubjects(std::vector<Subject> subjects);
    void choose(const QString& project, const QString& session);
    /// Without a target. Nothing where there is no subject.
    std::optional<RenderRequest> request() const;

Q_SIGNALS:
    void changed();

private:
    void showSubject();

    std::vector<Subject> m_subjects;
    /// By project and label.
    std::map<QString, std::pair<QString, QString>> m_written;
    QString m_shown;
    QComboBox* m_subject;
    QComboBox* m_language;
    QLineEdit* m_title;
    QPlainTextEdit* m_notes;
    QCheckBox* m_pseudonyms;
    QWidget* m_sessionSections;
    QWidget* m_studySections;
};

} // namespace murmr::report
