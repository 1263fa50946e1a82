#include "widgets/patterns/run_view.h"

#include "core/base/failure.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

namespace murmr {

RunView::RunView(Document& document, QWidget* parent) : QScrollArea(parent), m_document(document) {
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&document, &Document::runChanged, this, &RunView::followRun);
    connect(&m_worker, &Worker::progressed, this, [this](Stage, double done) {
        if (m_message) {
            m_message->setText(tr("Computing… %1%").arg(qRound(done * 100)));
        }
    });
}

void RunView::invalidate() {
    m_worker.abandon();
    m_isStale = !isVisible();
    showMessage(tr("The results appear here once the study is analysed."));
    if (isVisible() && m_document.run()) {
        compute();
    }
}

void RunView::showEvent(QShowEvent* /*event*/) {
    if (m_isStale) {
        invalidate();
    }
}

QVBoxLayout* RunView::newSheet() {
    // The change may come from a control on the old sheet.
    if (QWidget* old = takeWidget()) {
        old->setParent(this);
        old->deleteLater();
    }
    m_message.clear();
    auto* sheet = new QWidget;
    sheet->setProperty("role", "sheet");
    auto* layout = new QVBoxLayout(sheet);
    layout->setContentsMargins(0, 0, spacing::small, 0);
    setWidget(sheet);
    return layout;
}

void RunView::showMessage(const QString& message) {
    QVBoxLayout* sheet = newSheet();
    m_message = paragraph(message, "muted");
    m_message->setAlignment(Qt::AlignCenter);
    sheet->addWidget(m_message);
}

void RunView::showFailure(const std::exception_ptr& failure) {
    showMessage(explanationOf(failure).toString());
}

} // namespace murmr
