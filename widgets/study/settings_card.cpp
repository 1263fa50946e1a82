#include "widgets/study/settings_card.h"

#include "widgets/study/ignored_objects_dialog.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QLocale>

namespace murmr {

SettingsCard::SettingsCard(StudyState& state, QWidget* parent)
    : Card(tr("Settings"), parent), m_state(state), m_fields(new QGridLayout),
      m_complaint(paragraph({}, "warning")) {
    auto* objects = new QPushButton(tr("Objects to ignore…"));
    connect(objects, &QPushButton::clicked, this, &SettingsCard::chooseIgnoredObjects);
    header()->addStretch();
    header()->addWidget(objects);
    body()->addLayout(m_fields);
    body()->addWidget(m_complaint);
    m_complaint->hide();

    addField("window", tr("Window (s)"), tr("The length of each window"));
    addField("min_speech", tr("Shortest speech (s)"), tr("Shorter segments do not count"));
    addField("stride", tr("Stride (s)"), tr("From the start of one window to the next"));
    addField("min_gaze", tr("Shortest joint gaze (s)"), tr("Shorter joint fixations do not count"));
    addField("skip", tr("Skip (s)"), tr("Left out at the start of each session"));
    addField("near", tr("Near (m)"), tr("Up to this distance, two people are close"));
    addField("clusters", tr("Patterns"), tr("A number, or auto to let the data decide"));
    addField("seed", tr("Seed"), tr("The same seed gives the same patterns"));
    addField("features", tr("Features"), tr("default, auto, all, or a list of their names"));
}

void SettingsCard::addField(const QString& key, const QString& title, const QString& help) {
    Document& document = m_state.document();
    auto* editor = new QLineEdit;
    editor->setObjectName(key);
    editor->setAccessibleName(title);
    editor->setToolTip(help);
    const int cell = m_fields->count();
    m_fields->addWidget(plainLabel(title, "muted"), cell / 4, cell % 4);
    m_fields->addWidget(editor, cell / 4, cell % 4 + 1);

    const auto showValue = [&document, editor, key] {
        editor->setText(
            document.settings().toJson().value(key).toString().replace('.', QLocale().decimalPoint()));
    };
    connect(&document, &Document::contentsChanged, editor, [editor, showValue] {
        if (!editor->isModified()) {
            showValue();
        }
    });
    connect(editor, &QLineEdit::editingFinished, this, [=, this, &document] {
        if (!editor->isModified()) {
            return;
        }
        m_complaint->hide();
        try {
            Settings settings = document.settings();
            settings.set(key, key == "features" ? editor->text() : editor->text().replace(',', '.'));
            requestedFeatures(settings);
            document.changeSettings(settings, tr("Change a setting"));
        } catch (const InputError& error) {
            m_complaint->setText(error.problem().toString());
            m_complaint->show();
        }
        showValue();
    });
}

void SettingsCard::chooseIgnoredObjects() {
    Document& document = m_state.document();
    QStringList objects;
    for (const SessionEntry& entry : document.sessions()) {
        if (const SessionOverview* overview = m_state.overviewOf(entry)) {
            objects << overview->objects;
        }
    }
    auto* dialog = new IgnoredObjectsDialog(objects, document.settings().ignoredObjects, this);
    connect(dialog, &QDialog::accepted, this, [&document, dialog] {
        Settings settings = document.settings();
        settings.ignoredObjects = dialog->phrases();
        document.changeSettings(settings, tr("Choose objects to ignore"));
    });
    dialog->open();
}

} // namespace murmr
