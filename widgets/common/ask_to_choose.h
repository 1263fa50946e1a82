#pragma once

#include <QMessageBox>

#include <functional>

namespace murmr {

struct OfferedAnswer {
    QString text;
    std::function<void()> take;
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
};

/// Offers the answers and Cancel, without waiting for the answer. `question` may hold users' text.
void askToChoose(QWidget* parent, const QString& title, const QString& question,
                 const std::vector<OfferedAnswer>& answers);

} // namespace murmr
