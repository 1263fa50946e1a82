#include "widgets/model/file_questions.h"

#include "core/base/text.h"
#include "widgets/common/ask_for_file.h"

namespace murmr {
namespace {

QString besideProject(const Document& document, const QString& name) {
    return QFileInfo(document.path()).dir().filePath(name);
}

QString modelFilter() {
    return Text::tr("MURMR models (*.murmr-model);;All files (*)");
}

} // namespace

void askToExportTable(Document& document, const QString& table, QWidget* parent) {
    askForFile(parent, Text::tr("Export a table"), QFileDialog::AnyFile,
               besideProject(document, table + ".csv"), "CSV (*.csv)",
               [&document, table](const QString& path) { document.exportTable(table, path); });
}

void askToSaveModel(Document& document, QWidget* parent) {
    askForFile(parent, Text::tr("Save the model"), QFileDialog::AnyFile,
               besideProject(document, QFileInfo(document.path()).completeBaseName() + ".murmr-model"),
               modelFilter(), [&document](const QString& path) { document.saveModel(path); });
}

void askToApplyModel(Document& document, QWidget* parent) {
    askForFile(parent, Text::tr("Apply a saved model"), QFileDialog::ExistingFile,
               besideProject(document, {}), modelFilter(),
               [&document](const QString& path) { document.applyModel(path); });
}

} // namespace murmr
