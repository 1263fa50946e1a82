#include "widgets/common/ask_to_choose.h"

#include <QPushButton>

namespace murmr {

void askToChoose(QWidget* parent, const QString& title, const QString& question,
                 const std::vector<OfferedAnswer>& answers) {
    auto* box = new QMessageBox(QMessageBox::Question, title, question, QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    for (const OfferedAnswer& answer : answers) {
        // Once the box has closed, since an answer may replace all the windows that show.
        QObject::connect(box->addButton(answer.text, answer.role), &QPushButton::clicked, parent, answer.take,
                         Qt::QueuedConnection);
    }
    box->open();
}

} // namespace murmr
