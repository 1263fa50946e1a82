#include "widgets/import/speakers_dialog.h"

#include "widgets/common/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QGridLayout>
#include <QScrollArea>

namespace murmr {

SpeakersDialog::SpeakersDialog(const UnmappedSpeakers::Question& question, QWidget* parent)
    : QDialog(parent), m_forAll(new QCheckBox(tr("The same in every session"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Who is who?"));
    resize(520, 360);
    auto* rows = new QScrollArea;
    rows->setWidgetResizable(true);
    rows->setWidget(makeRows(question));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* import = primaryButton(tr("Import"));
    buttons->addButton(import, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto checkAnswers = [this, import] {
        import->setEnabled(std::ranges::none_of(
            m_rows, [](const Row& row) { return row.person->currentText().trimmed().isEmpty(); }));
    };
    checkAnswers();
    for (const Row& row : m_rows) {
        connect(row.person, &QComboBox::currentTextChanged, this, checkAnswers);
    }

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        paragraph(tr("%1, in the session %2, has names that are none of its people. Say who each one is.")
                      .arg(QFileInfo(question.file).fileName(), QDir(question.folder).dirName())));
    layout->addWidget(rows, 1);
    layout->addWidget(m_forAll);
    layout->addWidget(buttons);
}

QWidget* SpeakersDialog::makeRows(const UnmappedSpeakers::Question& question) {
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    for (const QString& name : question.names) {
        const Row& row = m_rows.emplace_back(Row{name, new QComboBox, new QComboBox(page)});
        row.person->setAccessibleName(name);
        row.person->setPlaceholderText(tr("Choose…"));
        row.person->addItems(QStringList{tr("(leave out)")} + question.people);
        row.person->setCurrentIndex(-1);
        if (question.people.isEmpty()) {
            row.person->setEditable(true);
            row.person->setEditText(name);
        }
        row.stream->setAccessibleName(tr("What %1 holds").arg(name));
        row.stream->addItems({tr("Speech"), tr("Gaze")});
        row.stream->setVisible(question.areTiers);
        const int line = grid->rowCount();
        grid->addWidget(paragraph(name), line, 0);
        grid->addWidget(row.person, line, 1);
        grid->addWidget(row.stream, line, 2);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    return page;
}

SpeakerMap SpeakersDialog::speakers() const {
    SpeakerMap speakers;
    for (const Row& row : m_rows) {
        const QString person = row.person->currentText();
        speakers[row.name] = {person == row.person->itemText(0) ? QString() : person.trimmed(),
                              static_cast<SpeakerRole::Stream>(row.stream->currentIndex())};
    }
    return speakers;
}

bool SpeakersDialog::holdsForAllSessions() const {
    return m_forAll->isChecked();
}

} // namespace murmr
