#pragma once

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QSplitter>

class QStackedWidget;
class QTabBar;

// The small controls and helpers that all views are made of.

namespace murmr {

/// A label that never takes its text for markup. `role` picks a look from the style sheet.
QLabel* plainLabel(const QString& text = {}, const char* role = nullptr);
/// The same with lines that wrap.
QLabel* paragraph(const QString& text = {}, const char* role = nullptr);
QPushButton* primaryButton(const QString& text);
/// Looks like a link. Its text may be the user's.
QPushButton* linkButton(const QString& text);

/// Opens the menu. Without text it shows three dots, and `help` is its name.
QAbstractButton* menuButton(const QString& text, QMenu* menu, const QString& help = {});

/// A dot of colour for lists, which stays as it is when its row is selected.
QIcon swatchIcon(const QColor& colour);

/// Escapes users' text for a tooltip, which might otherwise take it for markup.
QString plainToolTip(const QString& text);

/// Escapes users' text for a button or a menu, where an ampersand would mark a mnemonic.
QString plainCaption(QString text);

/// What an empty view says in its middle.
void paintHint(QPainter& painter, const QRectF& area, const QString& text);
/// One line that is cut with an ellipsis where it does not fit.
void paintLine(QPainter& painter, const QRectF& area, const QString& text, const QColor& colour,
               Qt::Alignment alignment = Qt::AlignLeft);
QFont scaledFont(QFont font, double factor, QFont::Weight weight = QFont::Normal);

/// Panes that the user can resize, each with its share of the room.
QSplitter* splitterOf(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget*, int>> panes);

/// Adds the pages to the stack, and returns a tab bar that switches between them.
QTabBar* tabsFor(QStackedWidget* stack, const QString& accessibleName,
                 std::initializer_list<std::pair<QString, QWidget*>> pages);

/// A titled panel. Controls go into header(), right of the title, and the content into body().
class Card : public QFrame {
public:
    explicit Card(const QString& title, QWidget* parent = nullptr);

    void setTitle(const QString& title);
    QHBoxLayout* header() const { return m_header; }
    QVBoxLayout* body() const { return m_body; }

private:
    QLabel* m_heading;
    QHBoxLayout* m_header;
    QVBoxLayout* m_body;
};

} // namespace murmr
