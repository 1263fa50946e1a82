#include "widgets/validate/confusion_table.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/figure_menu.h"
#include "widgets/common/theme.h"

#include <QHeaderView>
#include <QRegularExpression>
#include <QStyledItemDelegate>

namespace murmr {
namespace {

/// Tints a count by its share of the row: hits in one colour, and misses in another.
class CountPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const double share = index.data(Qt::UserRole).toDouble();
        const QColor full = index.row() == index.column() ? theme().accent : theme().warning;
        const QColor colour = share > 0 ? mixed(theme().surface, full, 0.15 + 0.75 * share) : theme().window;
        const QRectF cell = QRectF(option.rect).adjusted(2, 2, -2, -2);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_Selected) ? QPen(theme().text, 2)
                                                                      : QPen(Qt::NoPen));
        painter->setBrush(colour);
        painter->setFont(scaledFont(option.font, 1.15, share > 0 ? QFont::DemiBold : QFont::Normal));
        painter->drawRoundedRect(cell, 4, 4);
        paintLine(*painter, cell, index.data().toString(), share > 0 ? inkOn(colour) : theme().mutedText,
                  Qt::AlignHCenter);
        painter->restore();
    }
};

} // namespace

ConfusionTable::ConfusionTable() {
    setAccessibleName(Text::tr("Confusion matrix"));
    setItemDelegate(new CountPainter(this));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(SingleSelection);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setStyleSheet("QTableCornerButton::section, QHeaderView, QHeaderView::section { background: "
                  "palette(base); border: none; }");
    offerCopy(this);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Stretch);
        header->setSectionsClickable(false);
        header->setTextElideMode(Qt::ElideRight);
    }
}

void ConfusionTable::setConfusion(const coding::CodingData& codingData, coding::Confusion confusion) {
    m_confusion = std::move(confusion);
    const auto& [rows, columns, cells] = m_confusion;
    setRowCount(static_cast<int>(rows.size()));
    setColumnCount(static_cast<int>(columns.size()));
    for (int column = 0; column < columnCount(); ++column) {
        // A pattern's name is too long for a column, so the row of the same number spells it out.
        const QString name = titleOf(codingData.code(columns[column]));
        auto* header = new QTableWidgetItem(
            column < rowCount() ? QString::number(column + 1)
                                : QString(name).replace(QRegularExpression(" (?=[^ ]*$)"), "\n"));
        header->setToolTip(plainToolTip(name));
        setHorizontalHeaderItem(column, header);
    }
    for (int row = 0; row < rowCount(); ++row) {
        const QString predicted = titleOf(codingData.code(rows[row]));
        auto* header = new QTableWidgetItem(
            fontMetrics().elidedText(QString("%1  %2").arg(QString::number(row + 1), predicted),
                                     Qt::ElideRight, 20 * fontMetrics().height()));
        header->setToolTip(plainToolTip(predicted));
        setVerticalHeaderItem(row, header);
        double total = 0;
        for (const coding::CodeId code : columns) {
            total += static_cast<double>(m_confusion.count(rows[row], code));
        }
        for (int column = 0; column < columnCount(); ++column) {
            const std::size_t count = m_confusion.count(rows[row], columns[column]);
            auto* cell = new QTableWidgetItem(QString::number(count));
            cell->setData(Qt::UserRole, static_cast<double>(count) / std::max(total, 1.0));
            cell->setToolTip(plainToolTip(Text::tr("Predicted: %1\nLabelled: %2")
                                              .arg(predicted, titleOf(codingData.code(columns[column])))));
            setItem(row, column, cell);
        }
    }
}

std::vector<coding::WindowId> ConfusionTable::windows() const {
    if (currentRow() < 0 || currentRow() >= std::ssize(m_confusion.rows) || currentColumn() < 0 ||
        currentColumn() >= std::ssize(m_confusion.columns)) {
        return {};
    }
    const auto cell =
        m_confusion.cells.find({m_confusion.rows[currentRow()], m_confusion.columns[currentColumn()]});
    return cell != m_confusion.cells.end() ? cell->second : std::vector<coding::WindowId>();
}

} // namespace murmr
