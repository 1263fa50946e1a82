#include "tests/app/shell/driver.h"

#include "app/shell/banner.h"
#include "widgets/common/field_table.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QTabBar>

namespace murmr::test {

Driver::Driver() {
    for (const QAbstractItemView* view : m_window.findChildren<QAbstractItemView*>()) {
        if (auto* model = dynamic_cast<FieldTable*>(view->model())) {
            new QAbstractItemModelTester(model, model);
        }
    }
    m_window.setGeometry(0, 0, 1366, 768);
    m_window.show();
    m_window.activateWindow();
    if (!QTest::qWaitForWindowActive(&m_window)) {
        qFatal("The window did not come up");
    }
}

void Driver::drop(const QString& path) {
    QMimeData dropped;
    dropped.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({50, 50}, Qt::CopyAction, &dropped, Qt::LeftButton, Qt::NoModifier);
    QApplication::sendEvent(m_window.windowHandle(), &enter);
    QDropEvent release({50, 50}, Qt::CopyAction, &dropped, Qt::LeftButton, Qt::NoModifier);
    QApplication::sendEvent(m_window.windowHandle(), &release);
}

bool Driver::settle() {
    return QTest::qWaitFor([this] { return !document().isBusy(); }, 300'000);
}

void Driver::press(const QKeySequence& keys) {
    QTest::keySequence(m_window.windowHandle(), keys);
}

void Driver::pressButton(const QString& text) {
    for (QPushButton* button : m_window.findChildren<QPushButton*>()) {
        if (button->isVisible() && button->isEnabled() && button->text().remove('&') == text) {
            QTest::mouseClick(button, Qt::LeftButton);
            // A dialog acts on its answer once it has closed.
            if (button->window() != &m_window) {
                QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
            }
            return;
        }
    }
    QFAIL(qPrintable("No button to press: " + text));
}

void Driver::clickTab(const QString& text) {
    for (QTabBar* tabs : m_window.findChildren<QTabBar*>()) {
        for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
            if (tabs->tabText(tab) == text) {
                QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
                QCoreApplication::processEvents();
                return;
            }
        }
    }
    QFAIL(qPrintable("No tab to click: " + text));
}

QString Driver::banner() const {
    const auto* shown = find<Banner>();
    return shown != nullptr ? shown->message() : QString();
}

bool Driver::shows(const QString& text) const {
    return std::ranges::any_of(m_window.findChildren<QLabel*>(), [&](const QLabel* label) {
        return label->isVisible() && label->text().contains(text);
    });
}

QImage Driver::onScreen(const QWidget& widget) {
    const QPoint corner = widget.mapToGlobal(QPoint());
    return widget.screen()->grabWindow(0, corner.x(), corner.y(), widget.width(), widget.height()).toImage();
}

void Driver::typeInto(QAbstractItemView& table, int row, int column, const QString& text) {
    const QPoint cell = table.visualRect(table.model()->index(row, column)).center();
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, cell);
    QTest::mouseDClick(table.viewport(), Qt::LeftButton, {}, cell);
    QWidget* editor = table.indexWidget(table.model()->index(row, column));
    QVERIFY(editor != nullptr);
    QTest::keyClick(editor, Qt::Key_Backspace);
    QTest::keyClicks(editor, text);
    QTest::keyClick(editor, Qt::Key_Return);
    QCoreApplication::processEvents();
}

void Driver::toggle(QAbstractItemView& table, int row, int column) {
    table.setCurrentIndex(table.model()->index(row, column));
    QTest::keyClick(&table, Qt::Key_Space);
}

} // namespace murmr::test
