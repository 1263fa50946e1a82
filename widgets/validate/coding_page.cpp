#include "widgets/validate/coding_page.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/validate/code_buttons.h"
#include "widgets/validate/pair_player.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QProgressBar>

namespace murmr {

CodingPage::CodingPage(std::unique_ptr<coding::Task> task, QWidget* parent)
    : QWidget(parent), m_task(std::move(task)), m_player(new PairPlayer), m_codes(new CodeButtons(3)),
      m_title(plainLabel({}, "heading")), m_count(plainLabel({}, "muted")), m_trouble(paragraph({}, "badge")),
      m_progress(new QProgressBar), m_comment(new QLineEdit) {
    setFocusPolicy(Qt::StrongFocus);
    m_codes->setCodes(m_task->codebook());
    m_progress->setRange(0, windowCount());
    m_progress->setTextVisible(false);
    m_comment->setAccessibleName(tr("Comment"));
    m_comment->setPlaceholderText(tr("Press Enter to comment on this window"));
    auto* stop = new QPushButton(tr("Take a break"));
    stop->setFocusPolicy(Qt::NoFocus);

    auto* top = new QHBoxLayout;
    top->setSpacing(spacing::large);
    for (QWidget* part : std::initializer_list<QWidget*>{m_title, m_progress, m_count, stop}) {
        top->addWidget(part, part == m_progress ? 1 : 0, Qt::AlignVCenter);
    }
    auto* card = new Card(tr("What are these two doing?"));
    card->body()->setSpacing(spacing::medium);
    card->body()->addWidget(m_player, 1);
    card->body()->addWidget(m_codes);
    card->body()->addWidget(m_comment);
    auto* keys =
        paragraph(tr("A code's key labels and moves on  ·  Space pause  ·  ← → window  ·  Shift ← → skip  ·  "
                     "[ ] speed  ·  H hear the other  ·  M mute  ·  Ctrl+Z undo  ·  Esc break"),
                  "muted");
    keys->setAlignment(Qt::AlignHCenter);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_trouble);
    layout->addWidget(card, 1);
    layout->addWidget(keys);

    connect(stop, &QPushButton::clicked, this, &CodingPage::stopped);
    connect(m_codes, &CodeButtons::chosen, this, &CodingPage::label);
    connect(m_comment, &QLineEdit::editingFinished, this, &CodingPage::keepComment);
    // Once the window on show has been painted.
    m_prefetch.setInterval(50ms);
    m_prefetch.setSingleShot(true);
    connect(&m_prefetch, &QTimer::timeout, this, [this] {
        if (const auto next = unlabelledAfter(m_current); next && next != m_current) {
            prepare(*next);
        }
    });
    goTo(unlabelledAfter(-1).value_or(0));
}

int CodingPage::labelledCount() const {
    return static_cast<int>(
        std::ranges::count_if(m_task->answers(), [](const auto& answer) { return answer.has_value(); }));
}

void CodingPage::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (focusWidget() == m_comment) {
        if (isEnter || key == Qt::Key_Escape) {
            setFocus();
        }
    } else if (isEnter) {
        m_comment->setFocus();
    } else if (key == Qt::Key_Escape) {
        Q_EMIT stopped();
    } else if (m_player->followKey(*event) || m_codes->followKey(*event)) {
        return;
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        goTo(std::clamp(m_current + (key == Qt::Key_Left ? -1 : 1), 0, windowCount() - 1));
    } else {
        QWidget::keyPressEvent(event);
    }
}

void CodingPage::label(coding::CodeId code) {
    setFocus();
    if (!record(m_current, coding::Answer{code, m_comment->text().trimmed()}, m_undo)) {
        return;
    }
    m_redo.clear();
    if (const auto next = unlabelledAfter(m_current)) {
        goTo(*next);
    } else {
        showProgress();
        Q_EMIT stopped();
    }
}

void CodingPage::keepComment() {
    const QString comment = m_comment->text().trimmed();
    if (const auto answer = m_task->answers().at(m_current); !answer) {
        m_drafts[m_current] = comment;
    } else if (answer->comment != comment) {
        record(m_current, coding::Answer{answer->code, comment}, m_undo);
    }
}

void CodingPage::replay(Steps& from, Steps& to) {
    if (!from.empty() && record(from.back().first, from.back().second, to)) {
        from.pop_back();
        goTo(to.back().first);
    }
}

bool CodingPage::record(int window, const std::optional<coding::Answer>& answer, Steps& stepsBack) {
    const std::optional<coding::Answer> before = m_task->answers().at(window);
    try {
        m_task->record(window, answer);
    } catch (const InputError& error) {
        complain(tr("The label was not saved. %1").arg(error.problem().toString()));
        return false;
    }
    stepsBack.emplace_back(window, before);
    return true;
}

void CodingPage::goTo(int window) {
    complain({});
    m_current = window;
    if (m_prepared != window) {
        prepare(window);
    }
    m_player->playNext();
    m_prepared.reset();
    m_prefetch.start();
    showProgress();
}

void CodingPage::prepare(int window) {
    try {
        m_player->prepareNext(m_task->footage(window));
        m_prepared = window;
    } catch (const InputError& error) {
        m_player->prepareNext({});
        complain(error.problem().toString());
    }
}

void CodingPage::showProgress() {
    const std::optional<coding::Answer>& answer = m_task->answers().at(m_current);
    m_title->setText(tr("Window %1 of %2").arg(m_current + 1).arg(windowCount()));
    m_count->setText(tr("%1 labelled").arg(labelledCount()));
    m_progress->setValue(labelledCount());
    m_codes->mark(answer ? std::optional(answer->code) : std::nullopt);
    m_comment->setText(answer ? answer->comment : m_drafts[m_current]);
}

void CodingPage::complain(const QString& text) {
    m_trouble->setText(text);
    m_trouble->setVisible(!text.isEmpty());
}

std::optional<int> CodingPage::unlabelledAfter(int window) const {
    for (int step = 1; step <= windowCount(); ++step) {
        if (const int other = (window + step) % windowCount(); !m_task->answers()[other]) {
            return other;
        }
    }
    return std::nullopt;
}

} // namespace murmr
