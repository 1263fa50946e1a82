#include "widgets/validate/coding_window.h"

#include "core/project/pack_file.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/validate/coding_page.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QShortcut>

namespace murmr {

CodingWindow::CodingWindow(std::unique_ptr<coding::Task> task, QString farewell, QWidget& replaced)
    : m_page(new CodingPage(std::move(task))), m_farewell(std::move(farewell)),
      m_headline(plainLabel({}, "title")), m_details(paragraph()), m_resume(primaryButton({})) {
    setWindowTitle(tr("Coding"));
    setWindowIcon(replaced.windowIcon());
    setAttribute(Qt::WA_DeleteOnClose);
    addWidget(m_page);
    addWidget(makeBreakPage());
    connect(m_page, &CodingPage::stopped, this, &CodingWindow::takeBreak);
    connect(&replaced, &QObject::destroyed, this, [this] { delete this; });
    for (const auto& [keys, step] :
         {std::pair(QKeySequence::Undo, &CodingPage::undo), {QKeySequence::Redo, &CodingPage::redo}}) {
        connect(new QShortcut(keys, this), &QShortcut::activated, this, [this, call = step] {
            std::invoke(call, m_page);
            resume();
        });
    }

    setGeometry(replaced.geometry());
    setWindowState(replaced.windowState());
    show();
    // Floating docks and dialogs are windows too.
    for (QWidget* other : QApplication::topLevelWidgets()) {
        if (other != this && other->isVisible()) {
            m_hidden.emplace_back(other);
        }
    }
    for (QWidget* other : m_hidden) {
        other->hide();
    }
    activateWindow();
    resume();
}

QWidget* CodingWindow::makeBreakPage() {
    auto* quit = new QPushButton(tr("&Quit MURMR"));
    auto* back = new QPushButton(tr("&Leave coding"));
    m_resume->setAutoDefault(true);
    connect(m_resume, &QPushButton::clicked, this, &CodingWindow::resume);
    connect(quit, &QPushButton::clicked, this, &QWidget::close);
    connect(back, &QPushButton::clicked, this, &CodingWindow::leave);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QPushButton* button : {m_resume, quit, back}) {
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* warning =
        paragraph(tr("Leaving leads to the rest of MURMR, which shows what the model predicted and what "
                     "others labelled. A coder should quit instead."),
                  "muted");

    auto* sheet = new QWidget;
    // An arrow and Space, pressed from habit, would otherwise reach the other buttons.
    for (const Qt::Key arrow : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down}) {
        connect(new QShortcut(arrow, sheet), &QShortcut::activated, this, &CodingWindow::resume);
    }
    auto* layout = new QVBoxLayout(sheet);
    layout->setSpacing(2 * spacing::large);
    layout->addStretch(2);
    for (QLabel* text : {m_headline, m_details, warning}) {
        text->setAlignment(Qt::AlignHCenter);
        layout->addWidget(text);
    }
    layout->insertLayout(3, buttons);
    layout->addStretch(3);
    return sheet;
}

void CodingWindow::takeBreak() {
    const bool isDone = m_page->labelledCount() == m_page->windowCount();
    m_headline->setText(isDone ? tr("All done. Thank you!") : tr("Your labels are saved"));
    m_details->setText(isDone ? m_farewell
                              : tr("You have labelled %1 of %2 windows, and can go on at any time.")
                                    .arg(m_page->labelledCount())
                                    .arg(m_page->windowCount()));
    m_resume->setText(isDone ? tr("Look through my labels") : tr("Go on coding"));
    setCurrentIndex(1);
    m_resume->setFocus();
}

void CodingWindow::resume() {
    setCurrentWidget(m_page);
    m_page->setFocus();
}

void CodingWindow::leave() {
    for (const QPointer<QWidget>& other : m_hidden) {
        if (!other.isNull()) {
            other->show();
            other->activateWindow();
        }
    }
    Q_EMIT left();
    close();
}

void CodingWindow::closeEvent(QCloseEvent* event) {
    // Closing the last window would end the program, so during coding the break page is shown first.
    if (currentWidget() == m_page) {
        takeBreak();
        event->ignore();
    }
}

bool openIfPack(const QString& path, QWidget& replaced) {
    if (!coding::PackFile::isPack(path) && !path.endsWith(".murmr-pack", Qt::CaseInsensitive)) {
        return false;
    }
    const QString farewell = CodingWindow::tr("Your labels are in the pack. Send it back: %1")
                                 .arg(QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath()));
    new CodingWindow(coding::taskInPack(path), farewell, replaced);
    return true;
}

} // namespace murmr
