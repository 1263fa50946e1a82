#include "widgets/common/controls.h"

#include "widgets/common/theme.h"

#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace murmr {

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    return label;
}

QLabel* paragraph(const QString& text, const char* role) {
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    return label;
}

QPushButton* primaryButton(const QString& text) {
    auto* button = new QPushButton(text);
    button->setProperty("role", "primary");
    return button;
}

QPushButton* linkButton(const QString& text) {
    auto* button = new QPushButton(plainCaption(text));
    button->setProperty("role", "link");
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

QAbstractButton* menuButton(const QString& text, QMenu* menu, const QString& help) {
    auto* button = new QToolButton;
    button->setText(text.isEmpty() ? "⋯" : text + " ▾");
    button->setAccessibleName(text.isEmpty() ? help : text);
    button->setToolTip(help);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QIcon swatchIcon(const QColor& colour) {
    QPixmap dot(32, 32);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(dot.rect());
    painter.end();
    QIcon icon(dot);
    icon.addPixmap(dot, QIcon::Selected);
    return icon;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space: pre'>" + text.toHtmlEscaped() + "</p>";
}

QString plainCaption(QString text) {
    return text.replace('&', "&&");
}

void paintHint(QPainter& painter, const QRectF& area, const QString& text) {
    painter.setPen(theme().mutedText);
    painter.drawText(area.adjusted(spacing::large, 0, -spacing::large, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     text);
}

void paintLine(QPainter& painter, const QRectF& area, const QString& text, const QColor& colour,
               Qt::Alignment alignment) {
    painter.setPen(colour);
    painter.drawText(area, painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(area.width())),
                     QTextOption(alignment | Qt::AlignVCenter));
}

QFont scaledFont(QFont font, double factor, QFont::Weight weight) {
    font.setPointSizeF(QFontInfo(font).pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

QSplitter* splitterOf(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget*, int>> panes) {
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(spacing::medium);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const auto& [pane, share] : panes) {
        splitter->addWidget(pane);
        // Far more than any screen has, so that the splitter scales all of them down.
        sizes << 100 * share;
    }
    splitter->setSizes(sizes);
    return splitter;
}

QTabBar* tabsFor(QStackedWidget* stack, const QString& accessibleName,
                 std::initializer_list<std::pair<QString, QWidget*>> pages) {
    auto* tabs = new QTabBar;
    tabs->setAccessibleName(accessibleName);
    tabs->setUsesScrollButtons(false);
    for (const auto& [title, page] : pages) {
        tabs->addTab(title);
        stack->addWidget(page);
    }
    QObject::connect(tabs, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);
    return tabs;
}

Card::Card(const QString& title, QWidget* parent)
    : QFrame(parent), m_heading(plainLabel({}, "heading")), m_header(new QHBoxLayout),
      m_body(new QVBoxLayout(this)) {
    setProperty("role", "card");
    setTitle(title);
    // As high as a row of controls, so that the titles of neighbouring cards line up.
    m_heading->setMinimumHeight(fontMetrics().height() + spacing::large);
    m_header->addWidget(m_heading);
    m_body->setContentsMargins(spacing::large, spacing::medium, spacing::large, spacing::medium);
    m_body->setSpacing(spacing::small);
    m_body->addLayout(m_header);
}

void Card::setTitle(const QString& title) {
    setAccessibleName(title);
    m_heading->setText(title);
}

} // namespace murmr
