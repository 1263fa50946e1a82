#include "widgets/common/ask_for_file.h"

namespace murmr {

void askForFile(QWidget* parent, const QString& title, QFileDialog::FileMode mode, const QString& suggestion,
                const QString& filter, const std::function<void(const QString&)>& chosen,
                QFileDialog::Options options) {
    auto* dialog = new QFileDialog(parent, title, suggestion, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    dialog->setOptions(options.setFlag(QFileDialog::ShowDirsOnly, mode == QFileDialog::Directory));
    if (mode == QFileDialog::AnyFile) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
    }
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    dialog->open();
}

} // namespace murmr
