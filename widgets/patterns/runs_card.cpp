#include "widgets/patterns/runs_card.h"

#include "widgets/common/ask_to_choose.h"
#include "widgets/common/field_table.h"
#include "widgets/model/file_questions.h"

#include <QLocale>
#include <QTableView>

namespace murmr {
namespace {

QString changedSettings(const Settings& settings) {
    const QJsonObject defaults = Settings().toJson();
    const QJsonObject chosen = settings.toJson();
    QStringList changes;
    for (const QString& key : chosen.keys()) {
        if (chosen[key] != defaults[key]) {
            changes << key + '=' + chosen[key].toString();
        }
    }
    return changes.isEmpty() ? RunsCard::tr("The defaults") : changes.join("  ");
}

std::vector<FieldTable::Column> runColumns(const Document& document) {
    const auto column = [&document](const QString& title, auto text) {
        return FieldTable::Column{
            title, {}, [&document, text](int row) { return QString(text(document.runs().at(row))); }};
    };
    return {
        column(RunsCard::tr("Run"),
               [](const RunListing& run) { return QString::number(static_cast<qint64>(run.id)); }),
        column({},
               [](const RunListing& run) { return run.isCurrent ? RunsCard::tr("Open now") : QString(); }),
        column(RunsCard::tr("Made"),
               [](const RunListing& run) {
                   return QLocale().toString(run.created.toLocalTime(), QLocale::ShortFormat);
               }),
        column(RunsCard::tr("Sessions"), [](const RunListing& run) { return QString::number(run.sessions); }),
        column(RunsCard::tr("Patterns"),
               [](const RunListing& run) {
                   return run.patterns > 0 ? QString::number(run.patterns) : QString();
               }),
        column(RunsCard::tr("Settings"), [](const RunListing& run) { return changedSettings(run.settings); }),
    };
}

} // namespace

RunsCard::RunsCard(Document& document, QWidget* parent) : Card(tr("Runs"), parent), m_document(document) {
    auto* table = new FieldTable(runColumns(document), this);
    QTableView* view = tableViewOf(table, tr("Runs"), 5);
    body()->addWidget(view, 1);

    const auto addButton = [this](const QString& text, auto act) {
        auto* button = new QPushButton(text);
        header()->addWidget(button);
        connect(button, &QPushButton::clicked, this, act);
        return button;
    };
    const auto chosenRun = [&document, view] { return document.runs().at(view->currentIndex().row()).id; };
    QPushButton* reopen =
        addButton(tr("Reopen"), [&document, chosenRun] { document.reopenRun(chosenRun()); });
    QPushButton* remove = addButton(tr("Delete…"), [this, chosenRun] { askToDelete(chosenRun()); });
    header()->addStretch();
    QPushButton* save = addButton(tr("Save the model…"), [this] { askToSaveModel(m_document, this); });
    addButton(tr("Apply a saved model…"), [this] { askToApplyModel(m_document, this); });

    const auto enableButtons = [=, &document] {
        const bool isChosen = view->currentIndex().isValid() && !document.isBusy();
        reopen->setEnabled(isChosen);
        remove->setEnabled(isChosen);
        save->setEnabled(document.run() && document.run()->patterns);
    };
    connect(view, &QTableView::doubleClicked, reopen, &QPushButton::click);
    connect(view->selectionModel(), &QItemSelectionModel::currentChanged, this, enableButtons);
    connect(&document, &Document::busyChanged, this, enableButtons);
    connect(&document, &Document::runChanged, table,
            [&document, table] { table->refresh(static_cast<int>(document.runs().size())); });
}

void RunsCard::askToDelete(RunId id) {
    askToChoose(this, tr("Delete a run"),
                tr("Delete run %1, with its model and the names of its patterns? This cannot be undone.")
                    .arg(static_cast<qint64>(id)),
                {{tr("Delete"), [this, id] { m_document.deleteRun(id); }, QMessageBox::DestructiveRole}});
}

} // namespace murmr
