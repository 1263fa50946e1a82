#include "app/shell/dock_area.h"

#include "widgets/common/theme.h"

#include <QAction>
#include <QDockWidget>
#include <QSettings>

namespace murmr {
namespace {

/// A slim title bar, since a card has its own title. The dock gets its mouse events.
class Grip : public QWidget {
public:
    Grip() {
        setCursor(Qt::OpenHandCursor);
        setToolTip(DockArea::tr("Drag to move this view; double-click to float it."));
    }

    QSize sizeHint() const override { return {40, 7}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme().border, 3, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(width() / 2.0 - 14, 3, width() / 2.0 + 14, 3));
    }
};

} // namespace

DockArea::DockArea(QString name, QWidget* parent) : QMainWindow(parent, Qt::Widget), m_name(std::move(name)) {
    setWindowFlags(Qt::Widget);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setContextMenuPolicy(Qt::NoContextMenu);
}

QDockWidget* DockArea::dockOf(Card* card, const QString& key) {
    auto* dock = new QDockWidget(card->accessibleName(), this);
    dock->setObjectName(key);
    dock->setTitleBarWidget(new Grip);
    dock->setWidget(card);
    addDockWidget(Qt::TopDockWidgetArea, dock);
    m_docks << dock;
    return dock;
}

void DockArea::setDefaultLayout(std::function<void()> arrange) {
    m_arrange = std::move(arrange);
    m_arrange();
}

QList<QAction*> DockArea::layoutCommands() {
    QList<QAction*> commands;
    std::ranges::transform(m_docks, std::back_inserter(commands), &QDockWidget::toggleViewAction);
    commands << addAction(tr("Reset the Layout"), this, &DockArea::resetLayout);
    return commands;
}

void DockArea::resetLayout() {
    for (QDockWidget* dock : std::as_const(m_docks)) {
        dock->setFloating(false);
        dock->show();
    }
    m_arrange();
}

void DockArea::showEvent(QShowEvent* /*event*/) {
    if (!std::exchange(m_isArranged, true) &&
        !restoreState(QSettings().value("layout/" + m_name).toByteArray())) {
        m_arrange();
    }
    std::ranges::for_each(std::exchange(m_parked, {}), &QWidget::show);
}

void DockArea::hideEvent(QHideEvent* /*event*/) {
    // Qt 6.8 also hides a page that was never shown, and so never arranged.
    if (m_isArranged) {
        QSettings().setValue("layout/" + m_name, saveState());
    }
    for (QDockWidget* dock : std::as_const(m_docks)) {
        if (dock->isFloating() && !dock->isHidden()) {
            m_parked << dock;
            dock->hide();
        }
    }
}

} // namespace murmr
