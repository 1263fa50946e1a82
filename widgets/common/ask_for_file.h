#pragma once

#include <QFileDialog>

#include <functional>

namespace murmr {

/// Asks without waiting for the answer. `suggestion` is a path. `mode` is AnyFile for a file to write, which
/// gets the suggestion's suffix if the user types none.
void askForFile(QWidget* parent, const QString& title, QFileDialog::FileMode mode, const QString& suggestion,
                const QString& filter, const std::function<void(const QString&)>& chosen,
                QFileDialog::Options options = {});

} // namespace murmr
