#include "widgets/study/session_card.h"

#include "widgets/common/elided_label.h"
#include "widgets/common/field_table.h"
#include "widgets/study/clocks_table.h"
#include "widgets/study/coverage_chart.h"
#include "widgets/study/people_table.h"
#include "widgets/study/waveform_chart.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QTableView>

namespace murmr {

SessionCard::SessionCard(StudyState& state, QWidget* parent) : Card(tr("Session"), parent), m_state(state) {
    auto* name = new ElidedLabel;
    header()->addWidget(name, 1);
    auto* stack = new QStackedWidget;
    m_pages = tabsFor(stack, tr("Aspect of the session"),
                      {{tr("Coverage"), makeCoveragePage()},
                       {tr("People"), makePeopleTable(state)},
                       {tr("Clocks"), makeClocksPage()}});
    header()->addWidget(m_pages);
    body()->addWidget(stack, 1);
    connect(&state, &StudyState::changed, this, [&state, name, stack] {
        name->setText(state.entry() != nullptr ? state.entry()->name() : QString());
        stack->setEnabled(state.entry() != nullptr);
    });
}

void SessionCard::showPage(Page page) {
    m_pages->setCurrentIndex(static_cast<int>(page));
}

QWidget* SessionCard::makeCoveragePage() {
    auto* headAsGaze = new QCheckBox(tr("Head direction stands in for missing gaze"));
    connect(headAsGaze, &QCheckBox::clicked, this, [this](bool isOn) {
        m_state.adjustSession(m_state.currentIndex(), tr("Use head direction as gaze"),
                              [&](Adjustments& session) { session.headAsGaze = isOn; });
    });
    connect(&m_state, &StudyState::changed, headAsGaze, [this, headAsGaze] {
        headAsGaze->setChecked(m_state.entry() != nullptr && m_state.entry()->adjustments.headAsGaze);
    });

    auto* controls = new QHBoxLayout;
    controls->addWidget(plainLabel(tr("Start (s)"), "muted"));
    controls->addWidget(makeBoundEditor(tr("Start of the session"), &Adjustments::start, &Interval::start));
    controls->addWidget(plainLabel(tr("End (s)"), "muted"));
    controls->addWidget(makeBoundEditor(tr("End of the session"), &Adjustments::end, &Interval::end));
    controls->addStretch();
    controls->addWidget(headAsGaze);

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->addWidget(new CoverageChart(m_state), 1);
    layout->addLayout(controls);
    return page;
}

QWidget* SessionCard::makeClocksPage() {
    return splitterOf(Qt::Vertical, {{new WaveformChart(m_state), 55}, {makeClocksTable(m_state), 45}});
}

QLineEdit* SessionCard::makeBoundEditor(const QString& name, std::optional<Time> Adjustments::* bound,
                                        Time Interval::* found) {
    auto* editor = new QLineEdit;
    editor->setAccessibleName(name);
    editor->setToolTip(tr("On the clock of the recordings. Leave it empty to let the data decide."));
    editor->setMaximumWidth(140);
    const auto showBound = [=, this] {
        const auto time = m_state.entry() != nullptr ? m_state.entry()->adjustments.*bound : std::nullopt;
        editor->setText(time ? numberText(toSeconds(*time)) : QString());
        const SessionOverview* overview = m_state.overview();
        editor->setPlaceholderText(overview != nullptr ? numberText(toSeconds(overview->span.*found))
                                                       : QString());
    };
    connect(&m_state, &StudyState::changed, editor, [=] {
        if (!editor->isModified()) {
            showBound();
        }
    });
    connect(editor, &QLineEdit::editingFinished, this, [=, this] {
        const auto seconds = typedNumber(editor->text(), latestClockSeconds);
        if (editor->isModified() && (seconds || editor->text().trimmed().isEmpty())) {
            m_state.adjustSession(
                m_state.currentIndex(), tr("Set a session's start or end"), [&](Adjustments& session) {
                    session.*bound = seconds ? std::optional(fromSeconds(*seconds)) : std::nullopt;
                });
        }
        showBound();
    });
    return editor;
}

} // namespace murmr
