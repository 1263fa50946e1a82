#include "widgets/report/report_form.h"

#include "core/base/language.h"
#include "widgets/common/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace murmr::report {
namespace {

/// Each box is named as its section's key.
QWidget* sectionBoxes(const std::vector<SectionChoice>& choices) {
    auto* boxes = new QWidget;
    auto* column = new QVBoxLayout(boxes);
    column->setContentsMargins({});
    column->setSpacing(2);
    for (const SectionChoice& choice : choices) {
        auto* box = new QCheckBox(choice.title);
        box->setObjectName(choice.key);
        box->setChecked(true);
        column->addWidget(box);
    }
    return boxes;
}

} // namespace

ReportForm::ReportForm()
    : Card(tr("Report")), m_subject(new QComboBox), m_language(new QComboBox), m_title(new QLineEdit),
      m_notes(new QPlainTextEdit), m_pseudonyms(new QCheckBox(tr("Pseudonyms, and no stills"))),
      m_sessionSections(sectionBoxes(sessionSections())), m_studySections(sectionBoxes(studySections())) {
    m_subject->setAccessibleName(tr("Subject"));
    m_subject->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_language->setAccessibleName(tr("Language"));
    m_language->setToolTip(tr("The language of the report"));
    m_language->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Language& language : languages()) {
        m_language->addItem(language.title, language.code);
    }
    m_language->setCurrentIndex(m_language->findData(currentLanguage()));
    m_title->setAccessibleName(tr("Title"));
    m_title->setPlaceholderText(tr("A title of your own"));
    m_notes->setAccessibleName(tr("Notes"));
    m_notes->setPlaceholderText(tr("Notes for the first page"));
    m_notes->setTabChangesFocus(true);
    m_notes->setMinimumHeight(3 * fontMetrics().height());
    m_pseudonyms->setAccessibleName(tr("Pseudonyms"));
    m_pseudonyms->setToolTip(tr("Holds for everything that you save or export here."));
    body()->setSpacing(spacing::medium);
    for (QWidget* part : std::initializer_list<QWidget*>{m_subject, m_language, m_title, m_notes,
                                                         plainLabel(tr("After the first page"), "muted"),
                                                         m_sessionSections, m_studySections, m_pseudonyms}) {
        body()->addWidget(part, part == m_notes ? 1 : 0);
    }
    for (const QCheckBox* box : findChildren<QCheckBox*>()) {
        connect(box, &QCheckBox::toggled, this, &ReportForm::changed);
    }
    connect(m_language, &QComboBox::currentIndexChanged, this, &ReportForm::changed);
    connect(m_title, &QLineEdit::textChanged, this, &ReportForm::changed);
    connect(m_notes, &QPlainTextEdit::textChanged, this, &ReportForm::changed);
    connect(m_subject, &QComboBox::currentIndexChanged, this, &ReportForm::showSubject);
    showSubject();
}

void ReportForm::setSubjects(std::vector<Subject> subjects) {
    const auto kept = m_subjects.empty()
                          ? subjects.end()
                          : std::ranges::find(subjects, m_subjects.at(m_subject->currentIndex()));
    const auto index = static_cast<int>(kept != subjects.end() ? kept - subjects.begin() : 0);
    m_subjects = std::move(subjects);
    {
        const QSignalBlocker quiet(m_subject);
        m_subject->clear();
        for (const Subject& subject : m_subjects) {
            m_subject->addItem(subject.label);
        }
        m_subject->setCurrentIndex(index);
    }
    showSubject();
}

void ReportForm::choose(const QString& project, const QString& session) {
    const auto found = std::ranges::find_if(m_subjects, [&](const Subject& subject) {
        return subject.project == project && subject.session == session;
    });
    if (found != m_subjects.end()) {
        m_subject->setCurrentIndex(static_cast<int>(found - m_subjects.begin()));
    }
}

void ReportForm::showSubject() {
    const std::optional<RenderRequest> chosen = request();
    const bool isStudy = chosen && !chosen->session;
    m_sessionSections->setVisible(!isStudy);
    m_studySections->setVisible(isStudy);
    setEnabled(chosen.has_value());
    if (const QString key = chosen ? chosen->project + '\n' + m_subject->currentText() : QString();
        key != m_shown) {
        m_written[std::exchange(m_shown, key)] = {m_title->text(), m_notes->toPlainText()};
        m_title->setText(m_written[key].first);
        m_notes->setPlainText(m_written[key].second);
    }
    Q_EMIT changed();
}

std::optional<RenderRequest> ReportForm::request() const {
    if (m_subjects.empty()) {
        return std::nullopt;
    }
    const Subject& subject = m_subjects.at(m_subject->currentIndex());
    RenderRequest chosen{subject.project,
                         subject.session,
                         {m_title->text(),
                          m_notes->toPlainText(),
                          {},
                          m_pseudonyms->isChecked(),
                          m_language->currentData().toString()}};
    for (const QCheckBox* box : findChildren<QCheckBox*>()) {
        if (box != m_pseudonyms && !box->isChecked()) {
            chosen.options.omitted << box->objectName();
        }
    }
    return chosen;
}

} // namespace murmr::report
