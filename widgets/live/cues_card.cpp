#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/live/cards.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QScrollArea>
#include <QSettings>
#include <QSpinBox>

namespace murmr::live {
namespace {

struct CueRule {
    QCheckBox* isOn = nullptr;
    QSpinBox* minutes = nullptr;
};

class CuesCard : public Card {
public:
    explicit CuesCard(const Monitor& monitor) : Card(Text::tr("Cues")), m_monitor(monitor) {
        m_shown->setAccessibleName(Text::tr("Cues"));
        m_shown->setAlignment(Qt::AlignTop | Qt::AlignLeft);
        auto* scroller = new QScrollArea;
        auto* sheet = new QWidget;
        sheet->setProperty("role", "sheet");
        auto* column = new QVBoxLayout(sheet);
        column->setContentsMargins({});
        column->addWidget(m_calm);
        column->addWidget(m_shown);
        column->addStretch();
        scroller->setWidget(sheet);
        scroller->setWidgetResizable(true);
        body()->addWidget(scroller, 1);

        body()->addWidget(plainLabel(Text::tr("Tell me when"), "muted"));
        addRule("left_out", Text::tr("Someone is left out for"), 2);
        addRule("quiet", Text::tr("Someone is silent for"), 3);
        addRule("dominant", Text::tr("One person dominates for"), 3);
        addRule("split", Text::tr("The group is split for"), 3);
        connect(&monitor, &Monitor::changed, this, [this] { showCues(); });
    }

private:
    /// In the order of CueKind.
    void addRule(const QString& key, const QString& text, int usualMinutes) {
        const CueRule rule = m_rules.emplace_back(CueRule{new QCheckBox(text), new QSpinBox});
        const QString setting = "cues/" + key;
        rule.isOn->setChecked(QSettings().value(setting + "/on", true).toBool());
        rule.minutes->setRange(1, 60);
        rule.minutes->setSuffix(Text::tr(" min"));
        rule.minutes->setValue(QSettings().value(setting + "/minutes", usualMinutes).toInt());
        rule.minutes->setAccessibleName(text);
        // With the focus, the field would take the shortcut that adds a mark for typed input.
        rule.minutes->installEventFilter(this);
        auto* row = new QHBoxLayout;
        row->addWidget(rule.isOn, 1);
        row->addWidget(rule.minutes);
        body()->addLayout(row);

        const auto remember = [=, this] {
            QSettings().setValue(setting + "/on", rule.isOn->isChecked());
            QSettings().setValue(setting + "/minutes", rule.minutes->value());
            showCues();
        };
        connect(rule.isOn, &QCheckBox::toggled, this, remember);
        connect(rule.minutes, &QSpinBox::valueChanged, this, remember);
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* key = dynamic_cast<QKeyEvent*>(event);
        return (event->type() == QEvent::ShortcutOverride && key->key() == Qt::Key_M) ||
               Card::eventFilter(watched, event);
    }

    void showCues() {
        QStringList texts;
        for (const Cue& cue : m_monitor.progress().cues) {
            const CueRule& rule = m_rules.at(static_cast<std::size_t>(cue.kind));
            if (rule.isOn->isChecked() && cue.span.length() >= std::chrono::minutes(rule.minutes->value())) {
                texts << cue.text();
            }
        }
        m_shown->setText(texts.join('\n'));
        m_shown->setVisible(!texts.isEmpty());
        m_calm->setVisible(texts.isEmpty());
    }

    const Monitor& m_monitor;
    QLabel* m_calm = paragraph(Text::tr("Nothing calls for your attention."), "muted");
    QLabel* m_shown = paragraph({}, "badge");
    std::vector<CueRule> m_rules;
};

} // namespace

QWidget* makeCuesCard(const Monitor& monitor) {
    return new CuesCard(monitor);
}

} // namespace murmr::live
