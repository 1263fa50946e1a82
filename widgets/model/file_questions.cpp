#include "widgets/model/file_questions.h"

#include "core/base/text.h"

#include <QFileDialog>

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
    const QString path = QFileDialog::getSaveFileName(parent, Text::tr("Export a table"),
                                                      besideProject(document, table + ".csv"), "CSV (*.csv)");
    if (!path.isEmpty()) {
        document.exportTable(table, path);
    }
}

void askToSaveModel(Document& document, QWidget* parent) {
    const QString suggestion =
        besideProject(document, QFileInfo(document.path()).completeBaseName() + ".murmr-model");
    if (const QString path =
            QFileDialog::getSaveFileName(parent, Text::tr("Save the model"), suggestion, modelFilter());
        !path.isEmpty()) {
        document.saveModel(path);
    }
}

void askToApplyModel(Document& document, QWidget* parent) {
    const QString path = QFileDialog::getOpenFileName(parent, Text::tr("Apply a saved model"),
                                                      besideProject(document, {}), modelFilter());
    if (!path.isEmpty()) {
        document.applyModel(path);
    }
}

} // namespace murmr
