#include "widgets/common/field_table.h"

#include "widgets/common/controls.h"
#include "widgets/common/figure_menu.h"

#include <QHeaderView>
#include <QLocale>
#include <QStyledItemDelegate>
#include <QTableView>

#include <cmath>

namespace murmr {
namespace {

/// Tables refresh when a worker finishes, which must not wipe what the user is typing.
class TypingKeeper : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (!editor->property("modified").toBool()) {
            QStyledItemDelegate::setEditorData(editor, index);
        }
    }
};

/// One column takes the room that the others leave, but stays readable where they leave none.
class StretchingTable : public QTableView {
public:
    explicit StretchingTable(int stretched) : m_stretched(stretched) {}

protected:
    void updateGeometries() override {
        if (QHeaderView* header = horizontalHeader(); m_stretched >= 0 && m_stretched < header->count()) {
            const int others = header->length() - header->sectionSize(m_stretched);
            header->resizeSection(m_stretched,
                                  std::max(viewport()->width() - others, 7 * fontMetrics().height()));
        }
        QTableView::updateGeometries();
    }

private:
    int m_stretched;
};

} // namespace

FieldTable::FieldTable(std::vector<Column> columns, QObject* parent)
    : QAbstractTableModel(parent), m_columns(std::move(columns)) {}

void FieldTable::refresh(int rows) {
    if (rows != m_rows) {
        beginResetModel();
        m_rows = rows;
        endResetModel();
    } else if (rows > 0) {
        Q_EMIT dataChanged(index(0, 0), index(rows - 1, columnCount() - 1));
    }
}

int FieldTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant FieldTable::data(const QModelIndex& index, int role) const {
    if (index.isValid() && role == Qt::ToolTipRole) {
        // Text of this length may be cut off.
        const QVariant text = m_columns.at(index.column()).get(index.row());
        const bool isLong = text.typeId() == QMetaType::QString && text.toString().size() > 14;
        return isLong ? plainToolTip(text.toString()) : QVariant();
    }
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::EditRole && role != Qt::CheckStateRole)) {
        return {};
    }
    const QVariant value = m_columns.at(index.column()).get(index.row());
    if ((value.typeId() == QMetaType::Bool) != (role == Qt::CheckStateRole)) {
        return {};
    }
    if (role == Qt::CheckStateRole) {
        return value.toBool() ? Qt::Checked : Qt::Unchecked;
    }
    return value.typeId() == QMetaType::Double ? numberText(value.toDouble()) : value;
}

bool FieldTable::setData(const QModelIndex& index, const QVariant& value, int role) {
    const bool isCheck = role == Qt::CheckStateRole;
    if (!flags(index).testFlag(isCheck ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable) ||
        value == data(index, role)) {
        return false;
    }
    m_columns.at(index.column())
        .set(index.row(), isCheck ? QVariant(value.toInt() == Qt::Checked) : value.toString().trimmed());
    return true;
}

QVariant FieldTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount()) {
        return {};
    }
    if (role == Qt::ToolTipRole) {
        return m_columns[section].toolTip;
    }
    return role == Qt::DisplayRole ? m_columns[section].title : QVariant();
}

Qt::ItemFlags FieldTable::flags(const QModelIndex& index) const {
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    if (index.isValid() && m_columns.at(index.column()).set) {
        const QVariant value = m_columns[index.column()].get(index.row());
        flags.setFlag(value.typeId() == QMetaType::Bool ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable,
                      value.isValid());
    }
    return flags;
}

QTableView* tableViewOf(QAbstractItemModel* model, const QString& accessibleName, int stretched) {
    auto* view = new StretchingTable(stretched);
    view->setModel(model);
    view->setAccessibleName(accessibleName);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->setItemDelegate(new TypingKeeper(view));
    view->setShowGrid(false);
    offerCopy(view);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + 10);
    QHeaderView* header = view->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setResizeContentsPrecision(50);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    if (stretched >= 0) {
        header->setSectionResizeMode(stretched, QHeaderView::Fixed);
    }
    return view;
}

QString numberText(double number) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(number, 'f', QLocale::FloatingPointShortest);
}

std::optional<double> typedNumber(const QString& text, double largest) {
    bool isNumber = false;
    const double number = QString(text).replace(',', '.').replace(u'−', '-').toDouble(&isNumber);
    return isNumber && std::abs(number) <= largest ? std::optional(number) : std::nullopt;
}

} // namespace murmr
