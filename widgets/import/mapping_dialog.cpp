#include "widgets/import/mapping_dialog.h"

#include "core/base/failure.h"
#include "widgets/common/controls.h"
#include "widgets/common/field_table.h"
#include "widgets/import/stream_form.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QStandardItemModel>
#include <QTabWidget>
#include <QTableView>

namespace murmr {
namespace {

void fillModel(QStandardItemModel& model, const TextRows& text) {
    model.clear();
    model.setHorizontalHeaderLabels(text.header);
    for (const QStringList& row : text.rows) {
        QList<QStandardItem*> cells;
        for (const QString& cell : row) {
            cells << new QStandardItem(cell);
            cells.back()->setEditable(false);
        }
        model.appendRow(cells);
    }
}

} // namespace

MappingDialog::MappingDialog(const Problem& question, const TablePreview& preview, QWidget* parent)
    : QDialog(parent), m_file(question.file), m_header(preview.table.header), m_profile(preview.suggestion),
      m_streams(new QTabWidget), m_verdict(paragraph()), m_asRead(new QStandardItemModel(this)),
      m_accept(primaryButton(tr("Save profile and import"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("How should %1 be read?").arg(QFileInfo(m_file).fileName()));
    resize(1000, 680);

    auto* asWritten = new QStandardItemModel(this);
    fillModel(*asWritten, preview.table);
    for (const StreamProfile& stream : preview.suggestion.streams) {
        addStream(stream);
    }
    auto* another = new QPushButton(tr("Add a stream"));
    another->setToolTip(tr("For a table that holds, say, both pose and gaze"));
    another->setAutoDefault(false);
    m_streams->setCornerWidget(another);
    connect(another, &QPushButton::clicked, this, [this] {
        addStream({});
        m_streams->setCurrentIndex(m_streams->count() - 1);
        tryOut();
    });
    connect(m_streams, &QTabWidget::tabCloseRequested, this, [this](int index) {
        delete m_streams->widget(index);
        tryOut();
    });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_accept, QDialogButtonBox::AcceptRole);
    connect(buttons->addButton(tr("Leave this file out"), QDialogButtonBox::ActionRole),
            &QPushButton::clicked, this, [this] { done(passedOver); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(paragraph(tr("%1 You are asked once for each layout.").arg(question.what.text())));
    layout->addWidget(tableViewOf(asWritten, tr("The table as written")), 1);
    layout->addWidget(m_streams);
    layout->addLayout(makeUnitChoices());
    layout->addWidget(plainLabel(tr("As MURMR reads it"), "heading"));
    layout->addWidget(m_verdict);
    layout->addWidget(tableViewOf(m_asRead, tr("The table as read")), 1);
    layout->addWidget(buttons);
    tryOut();
}

Profile MappingDialog::profile() const {
    Profile chosen = m_profile;
    chosen.streams.clear();
    for (int tab = 0; tab < m_streams->count(); ++tab) {
        chosen.streams.push_back(qobject_cast<StreamForm*>(m_streams->widget(tab))->stream());
    }
    return chosen;
}

void MappingDialog::addStream(const StreamProfile& stream) {
    auto* form = new StreamForm(stream, m_header);
    m_streams->addTab(form, {});
    connect(form, &StreamForm::changed, this, &MappingDialog::tryOut);
}

template <typename Enum>
void MappingDialog::addChoice(QGridLayout& grid, const QString& title, Enum& value,
                              const QStringList& names) {
    auto* choice = new QComboBox;
    choice->setAccessibleName(title);
    choice->addItems(names);
    choice->setCurrentIndex(static_cast<int>(value));
    connect(choice, &QComboBox::currentIndexChanged, this, [this, &value](int index) {
        value = static_cast<Enum>(index);
        tryOut();
    });
    const int column = grid.count() / 2;
    grid.addWidget(plainLabel(title, "muted"), 0, column);
    grid.addWidget(choice, 1, column);
}

QLayout* MappingDialog::makeUnitChoices() {
    QStringList timeUnits;
    for (int unit = 0; unit <= static_cast<int>(TimeUnit::Days); ++unit) {
        timeUnits << displayName(static_cast<TimeUnit>(unit)).text();
    }
    const QString unstated = timeUnits.front();
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    addChoice(*grid, tr("Time unit"), m_profile.timeUnit, timeUnits);
    addChoice(*grid, tr("Dates"), m_profile.dayOrder, {unstated, tr("Day first"), tr("Month first")});
    addChoice(*grid, tr("Length unit"), m_profile.lengthUnit,
              {unstated, tr("Metres"), tr("Centimetres"), tr("Millimetres"), tr("Feet"), tr("Inches")});
    addChoice(*grid, tr("Angle unit"), m_profile.angleUnit, {unstated, tr("Degrees"), tr("Radians")});
    for (char axis = 'x'; AxisDirection & direction : m_profile.axes) {
        //: %1 is the axis x, y or z. The direction in which it points is chosen below.
        addChoice(*grid, tr("%1 points").arg(axis++), direction,
                  {tr("Right"), tr("Left"), tr("Up"), tr("Down"), tr("Forward"), tr("Back")});
    }
    return grid;
}

void MappingDialog::tryOut() {
    const Profile chosen = profile();
    m_streams->setTabsClosable(m_streams->count() > 1);
    for (int tab = 0; tab < m_streams->count(); ++tab) {
        m_streams->setTabText(tab, displayName(chosen.streams[tab].kind).text());
    }
    m_accept->setEnabled(false);
    m_reader.abandon();
    m_reader.enqueue(
        // Through JSON, so that what is tried is what would be saved.
        [chosen, file = m_file](const Job& job) {
            return tryProfile(profileFromJson(toJson(chosen)), file, job);
        },
        [this](const ProfileTrial& trial) { showTrial(trial, true); },
        [this](const std::exception_ptr& failure) {
            showTrial({.problems = {explanationOf(failure)}}, false);
        });
}

void MappingDialog::showTrial(const ProfileTrial& trial, bool isReadable) {
    QStringList lines{trial.summary};
    for (const Problem& problem : trial.problems) {
        lines << (problem.line > 0 ? tr("Line %1: %2").arg(QString::number(problem.line), problem.what.text())
                                   : problem.what.text());
    }
    m_verdict->setText(lines.join('\n').trimmed());
    fillModel(*m_asRead, trial.asRead);
    m_accept->setEnabled(isReadable);
}

} // namespace murmr
