#include "app/shell/shortcuts_dialog.h"

#include "core/base/text.h"
#include "widgets/common/field_table.h"

#include <QDialog>
#include <QMenuBar>
#include <QTableView>
#include <QVBoxLayout>

namespace murmr {

void showShortcuts(QMenuBar& menus) {
    std::vector<QStringList> rows;
    for (const QAction* menu : menus.actions()) {
        for (const QAction* command : menu->menu()->actions()) {
            if (!command->shortcut().isEmpty()) {
                rows.push_back({menu->iconText(), command->iconText(),
                                command->shortcut().toString(QKeySequence::NativeText)});
            }
        }
    }
    auto* dialog = new QDialog(menus.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Keyboard shortcuts"));
    dialog->resize(480, 620);
    const auto column = [&](const QString& title, int index) {
        return FieldTable::Column{title, {}, [rows, index](int row) { return rows[row][index]; }};
    };
    auto* table = new FieldTable(
        {column(Text::tr("Menu"), 0), column(Text::tr("Command"), 1), column(Text::tr("Keys"), 2)}, dialog);
    table->refresh(static_cast<int>(rows.size()));
    (new QVBoxLayout(dialog))->addWidget(tableViewOf(table, dialog->windowTitle(), 1));
    dialog->show();
}

} // namespace murmr
