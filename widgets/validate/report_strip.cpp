#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/validate/cards.h"

#include <QListWidget>
#include <QProgressBar>
#include <QTimer>

namespace murmr {
namespace {

class ReportStrip : public Card {
public:
    explicit ReportStrip(CodingModel& model) : Card({}), m_model(model) {
        m_progress->setTextVisible(false);
        m_problems->setAccessibleName(Text::tr("Details"));
        m_problems->setMaximumHeight(5 * fontMetrics().height());
        for (QWidget* part : std::initializer_list<QWidget*>{m_summary, m_progress, m_replace, m_dismiss}) {
            header()->addWidget(part, part == m_summary || part == m_progress ? 1 : 0, Qt::AlignVCenter);
        }
        body()->addWidget(m_problems);
        // Quick work would only make it flicker.
        m_patience.setInterval(400ms);
        m_patience.setSingleShot(true);

        connect(&m_patience, &QTimer::timeout, this, [this] {
            m_isWaiting = true;
            refresh();
        });
        connect(&model, &CodingModel::busyChanged, this, [this] {
            if (m_model.isBusy()) {
                m_patience.start();
            } else {
                m_patience.stop();
                m_isWaiting = false;
                m_progress->reset();
                refresh();
            }
        });
        connect(&model, &CodingModel::progressed, this,
                [this](double done) { m_progress->setValue(qRound(100 * done)); });
        connect(&model, &CodingModel::reported, this, &ReportStrip::setReport);
        connect(m_replace, &QPushButton::clicked, this,
                [this] { m_model.mergePack(m_report.conflictingPack, true); });
        connect(m_dismiss, &QPushButton::clicked, this, [this] {
            if (m_isWaiting) {
                m_model.cancel();
            }
            setReport({});
        });
        refresh();
    }

private:
    void setReport(const CodingModel::Report& report) {
        m_report = report;
        m_problems->clear();
        for (const Problem& problem : report.problems) {
            m_problems->addItem(problem.toString());
        }
        refresh();
    }

    void refresh() {
        m_summary->setText(m_isWaiting ? Text::tr("Working…") : m_report.summary);
        m_dismiss->setText(m_isWaiting ? Text::tr("Cancel") : Text::tr("Dismiss"));
        m_progress->setVisible(m_isWaiting);
        m_replace->setVisible(!m_isWaiting && !m_report.conflictingPack.isEmpty());
        m_problems->setVisible(!m_isWaiting && !m_report.problems.empty());
        setVisible(!m_summary->text().isEmpty());
    }

    CodingModel& m_model;
    CodingModel::Report m_report;
    bool m_isWaiting = false;
    QLabel* m_summary = paragraph();
    QProgressBar* m_progress = new QProgressBar;
    QListWidget* m_problems = new QListWidget;
    QPushButton* m_replace = new QPushButton(Text::tr("Take the pack's labels"));
    QPushButton* m_dismiss = new QPushButton;
    QTimer m_patience;
};

} // namespace

QWidget* makeReportStrip(CodingModel& model) {
    return new ReportStrip(model);
}

} // namespace murmr
