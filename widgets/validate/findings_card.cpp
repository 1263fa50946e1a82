#include "widgets/validate/findings_card.h"

#include "core/base/text.h"
#include "core/temporal/results/pattern_names.h"
#include "widgets/common/field_table.h"

#include <QLocale>
#include <QTableView>

namespace murmr {
namespace {

QString valueText(coding::Measure measure, double value) {
    if (!isKnown(value)) {
        return {};
    }
    return measure < coding::Measure::Cohen ? Text::tr("%1%").arg(qRound(100 * value))
                                            : QLocale().toString(value, 'f', 2);
}

QString subjectText(const coding::Finding& finding) {
    QString subject = patternTitle(finding.label);
    if (!finding.coder.isEmpty() && finding.other != coding::theModel) {
        subject = QString("%1 – %2").arg(finding.coder, finding.other);
    } else if (subject.isEmpty() && finding.measure >= coding::Measure::Precision &&
               finding.measure <= coding::Measure::F1) {
        subject = Text::tr("mean of the patterns");
    }
    return subject.isEmpty() ? titleOf(finding.measure)
                             : QString("%1, %2").arg(titleOf(finding.measure), subject);
}

QString intervalText(const coding::Finding& finding) {
    return isKnown(finding.score.value) ? Text::tr("%1 to %2")
                                              .arg(valueText(finding.measure, finding.score.low),
                                                   valueText(finding.measure, finding.score.high))
                                        : QString();
}

} // namespace

FindingsCard::FindingsCard(const QString& title)
    : Card(title),
      m_table(new FieldTable(
          {{Text::tr("Measure"), {}, [this](int row) { return subjectText(m_findings[row]); }},
           {Text::tr("Value"),
            {},
            [this](int row) { return valueText(m_findings[row].measure, m_findings[row].score.value); }},
           {Text::tr("95% interval"), {}, [this](int row) { return intervalText(m_findings[row]); }},
           {Text::tr("Windows"), {}, [this](int row) { return qRound(m_findings[row].score.n); }}},
          this)),
      m_remarks(paragraph({}, "muted")) {
    body()->addWidget(tableViewOf(m_table, title, 0), 1);
    body()->addWidget(m_remarks);
}

void FindingsCard::setFindings(std::vector<coding::Finding> findings, const QStringList& remarks) {
    m_findings = std::move(findings);
    m_table->refresh(static_cast<int>(m_findings.size()));
    std::map<QString, QStringList> undefined;
    for (const coding::Finding& finding : m_findings) {
        if (!finding.score.reason.isEmpty()) {
            undefined[finding.score.reasonText()] << titleOf(finding.measure);
        }
    }
    QStringList sentences = remarks;
    for (auto& [reason, measures] : undefined) {
        measures.removeDuplicates();
        sentences << Text::tr("Empty for %1: %2").arg(QLocale().createSeparatedList(measures), reason);
    }
    m_remarks->setText(sentences.join('\n'));
    m_remarks->setVisible(!sentences.isEmpty());
}

} // namespace murmr
