#include "core/base/text.h"
#include "core/live/security.h"
#include "widgets/common/ask_for_file.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/live/cards.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace murmr::live {
namespace {

class SetupCard : public Card {
public:
    SetupCard(Monitor& monitor, Document& document)
        : Card(Text::tr("Receive from headsets")), m_monitor(monitor), m_document(document) {
        m_reach->addItems({Text::tr("This computer only"), Text::tr("The network, encrypted")});
        m_port->setRange(0, 65535);
        m_port->setValue(usualPort);
        m_port->setSpecialValueText(Text::tr("Any free one"));
        m_token->setMaxLength(longestName);
        m_token->setToolTip(Text::tr("Every headset must give it. It is never saved."));

        auto* form = new QFormLayout;
        for (const auto& [label, field] : {std::pair<QString, QWidget*>(Text::tr("Listen to"), m_reach),
                                           {Text::tr("Port"), m_port},
                                           {Text::tr("Token"), m_token},
                                           {Text::tr("Patterns"), m_patterns}}) {
            form->addRow(label, field);
            field->setAccessibleName(label);
        }
        QPushButton* start = primaryButton(Text::tr("Start listening"));
        body()->setSpacing(spacing::medium);
        body()->addLayout(form);
        body()->addWidget(start);
        body()->addSpacing(spacing::small);
        setFixedWidth(26 * fontMetrics().height());

        connect(start, &QPushButton::clicked, this, [this] { listen(); });
        connect(m_token, &QLineEdit::textChanged, start,
                [start](const QString& token) { start->setEnabled(!token.trimmed().isEmpty()); });
        connect(m_patterns, &QComboBox::activated, this, [this] { askForModel(); });
        connect(&document, &Document::runChanged, this, [this] { listModels(); });
        listModels();
    }

    Setup setup() const {
        return {m_document.path(),
                m_reach->currentIndex() == 1,
                static_cast<std::uint16_t>(m_port->value()),
                m_token->text().trimmed(),
                m_patterns->currentData() == FromFile ? m_modelFile : QString(),
                m_patterns->currentData() == FromRun ? m_document.run() : nullptr};
    }

private:
    enum Source { None, FromRun, FromFile, Ask };

    void listModels() {
        m_patterns->clear();
        if (!m_modelFile.isEmpty()) {
            m_patterns->addItem(QFileInfo(m_modelFile).fileName(), FromFile);
        }
        if (const auto run = m_document.run(); run && run->patterns && !run->patterns->clusters.empty()) {
            m_patterns->addItem(Text::tr("Those of this project"), FromRun);
        }
        m_patterns->addItem(Text::tr("None"), None);
        m_patterns->addItem(Text::tr("From a saved model…"), Ask);
    }

    void askForModel() {
        if (m_patterns->currentData() == Ask) {
            m_patterns->setCurrentIndex(0);
            askForFile(this, Text::tr("Choose a saved model"), QFileDialog::ExistingFile, {}, {},
                       [this](const QString& file) {
                           m_modelFile = file;
                           listModels();
                       });
        }
    }

    void listen() {
        if (m_document.project()) {
            m_monitor.listen(setup());
            return;
        }
        askForFile(
            this, Text::tr("Choose a project to record into"), QFileDialog::AnyFile, "live.murmr",
            Text::tr("MURMR projects (*.murmr);;All files (*)"),
            [this](const QString& file) {
                Setup chosen = setup();
                chosen.project = file;
                m_monitor.listen(chosen);
            },
            QFileDialog::DontConfirmOverwrite);
    }

    Monitor& m_monitor;
    Document& m_document;
    QComboBox* m_reach = new QComboBox;
    QSpinBox* m_port = new QSpinBox;
    QLineEdit* m_token = new QLineEdit(makeToken());
    QComboBox* m_patterns = new QComboBox;
    QString m_modelFile;
};

} // namespace

QWidget* makeSetupPage(Monitor& monitor, Document& document, const std::function<QStringList()>& profiles) {
    auto* page = new QWidget;
    auto* card = new SetupCard(monitor, document);
    QPushButton* simulated = linkButton(Text::tr("Rehearse with a simulated group"));
    QPushButton* recorded = linkButton(Text::tr("Rehearse with a recorded session…"));
    QLabel* trouble = paragraph({}, "warning");
    trouble->setAlignment(Qt::AlignHCenter);

    auto* column = new QVBoxLayout(page);
    column->setSpacing(spacing::large);
    column->addStretch(2);
    for (QWidget* part : std::initializer_list<QWidget*>{
             plainLabel(Text::tr("Watch a group as it works"), "title"),
             plainLabel(
                 Text::tr("Headsets stream to this computer. You see who works with whom, and have the "
                          "report when you stop.")),
             card,
             plainLabel(Text::tr("No headsets at hand? A rehearsal changes nothing in your project."),
                        "muted")}) {
        column->addWidget(part, 0, Qt::AlignHCenter);
    }
    auto* rehearsals = new QHBoxLayout;
    rehearsals->setSpacing(2 * spacing::large);
    rehearsals->addStretch();
    rehearsals->addWidget(simulated);
    rehearsals->addWidget(recorded);
    rehearsals->addStretch();
    column->addLayout(rehearsals);
    column->addWidget(trouble);
    column->addStretch(3);

    QObject::connect(simulated, &QPushButton::clicked, page,
                     [&monitor, card] { monitor.rehearse(card->setup(), {}, {}); });
    QObject::connect(recorded, &QPushButton::clicked, page, [=, &monitor] {
        askForFile(
            page, Text::tr("Choose a session"), QFileDialog::Directory, {}, {},
            [=, &monitor](const QString& folder) { monitor.rehearse(card->setup(), folder, profiles()); });
    });
    QObject::connect(&monitor, &Monitor::changed, page,
                     [&monitor, trouble] { trouble->setText(monitor.trouble()); });
    return page;
}

} // namespace murmr::live
