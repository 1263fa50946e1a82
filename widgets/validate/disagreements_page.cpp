#include "core/base/text.h"
#include "core/coding/agreement.h"
#include "core/project/coding_store.h"
#include "widgets/validate/code_buttons.h"
#include "widgets/validate/pair_player.h"
#include "widgets/validate/window_list.h"

#include <QKeyEvent>

namespace murmr {
namespace {

/// The model's prediction stays out of it, so that it cannot sway the verdict.
class DisagreementsPage : public QWidget {
public:
    DisagreementsPage(CodingModel& model, const WindowOpener& open)
        : m_model(model), m_windows(new WindowList(model, Text::tr("Disagreements"), open)) {
        m_verdict->header()->addStretch();
        m_verdict->header()->addWidget(
            plainLabel(Text::tr("The coders' own labels stay as they are."), "muted"));
        auto* side = new QVBoxLayout;
        side->addWidget(m_labels);
        side->addWidget(m_codes);
        side->addStretch();
        auto* row = new QHBoxLayout;
        row->setSpacing(fontMetrics().height());
        row->addWidget(m_player, 7);
        row->addLayout(side, 3);
        m_verdict->body()->addLayout(row, 1);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(splitterOf(Qt::Vertical, {{m_windows, 35}, {m_verdict, 65}}));
        m_windows->focusProxy()->installEventFilter(this);

        connect(&model, &CodingModel::changed, this, &DisagreementsPage::refresh);
        connect(m_windows, &WindowList::currentChanged, this, &DisagreementsPage::showWindow);
        connect(m_codes, &CodeButtons::chosen, this, &DisagreementsPage::decide);
        refresh();
    }

protected:
    bool eventFilter(QObject* /*list*/, QEvent* event) override {
        const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
        return key != nullptr && (m_codes->followKey(*key) || m_player->followKey(*key));
    }

    void showEvent(QShowEvent* /*event*/) override {
        m_windows->setFocus();
        showWindow();
    }

private:
    void refresh() {
        m_windows->setWindows(disagreementsIn(m_model.codingData()),
                              Text::tr("Windows that coders label differently come up here for a verdict."));
        m_codes->setCodes(m_model.codingData().codebook());
        showWindow();
    }

    void showWindow() {
        const coding::CodingData& codingData = m_model.codingData();
        const auto chosen = m_windows->current();
        m_verdict->setVisible(chosen.has_value());
        if (!chosen || !isVisible()) {
            m_playing.reset();
            return;
        }
        const coding::Answer* verdict = codingData.answerOf(coding::consensus, *chosen);
        m_codes->mark(verdict != nullptr ? std::optional(verdict->code) : std::nullopt);
        m_labels->setText(labelsOn(codingData, *chosen).join('\n'));
        if (std::exchange(m_playing, chosen) != chosen) {
            m_player->play(codingData.footageOf(*chosen));
        }
    }

    void decide(coding::CodeId code) {
        const auto chosen = m_windows->current();
        if (!chosen) {
            return;
        }
        const auto storing = [id = *chosen](const std::optional<coding::Answer>& answer) {
            return [=](const CodingModel::Context& context) {
                coding::Store(context.project).setLabel(coding::consensus, id, answer);
                return CodingModel::Report();
            };
        };
        const coding::Answer* before = m_model.codingData().answerOf(coding::consensus, *chosen);
        m_model.edit(Text::tr("Give a Verdict"), storing(coding::Answer{code}),
                     storing(before != nullptr ? std::optional(*before) : std::nullopt));
        m_windows->step();
    }

    CodingModel& m_model;
    WindowList* m_windows;
    Card* m_verdict = new Card(Text::tr("Your verdict"));
    PairPlayer* m_player = new PairPlayer;
    CodeButtons* m_codes = new CodeButtons(1);
    QLabel* m_labels = paragraph();
    std::optional<coding::WindowId> m_playing;
};

} // namespace

QWidget* makeDisagreementsPage(CodingModel& model, const WindowOpener& open) {
    return new DisagreementsPage(model, open);
}

} // namespace murmr
