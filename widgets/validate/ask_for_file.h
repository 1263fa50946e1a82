#pragma once

#include <QFileDialog>

namespace murmr {

/// Asks without waiting for the answer. `suggestion` is a path, and `mode` AnyFile for one to write.
inline void askForFile(QWidget* parent, const QString& title, QFileDialog::FileMode mode,
                       const QString& suggestion, const QString& filter,
                       const std::function<void(const QString&)>& chosen) {
    auto* dialog = new QFileDialog(parent, title, suggestion, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    if (mode == QFileDialog::AnyFile) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
        // What is asked for here is never overwritten.
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
    }
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    dialog->open();
}

} // namespace murmr
