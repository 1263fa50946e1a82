#pragma once

#include <QAbstractTableModel>

#include <functional>
#include <optional>

class QTableView;

namespace murmr {

/// A table whose cells are read from, and written to, wherever the data lives.
class FieldTable : public QAbstractTableModel {
public:
    struct Column {
        QString title;
        QString toolTip;
        /// Text, a number, or a bool for a check box. An invalid value is a cell that does not apply.
        std::function<QVariant(int row)> get;
        /// Gets the text as typed, or the bool. Unset for a column that cannot be edited.
        std::function<void(int row, const QVariant& value)> set;
    };

    FieldTable(std::vector<Column> columns, QObject* parent);

    /// Tells the views that any cell may have changed.
    void refresh(int rows);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    std::vector<Column> m_columns;
    int m_rows = 0;
};

/// A view in the app's look. The `stretched` column takes the room that the others leave.
QTableView* tableViewOf(QAbstractItemModel* model, const QString& accessibleName, int stretched = -1);

/// All its digits, in the user's language.
QString numberText(double number);
/// Takes a decimal comma or a point. Empty for anything else, and past ±`largest`.
std::optional<double> typedNumber(const QString& text, double largest);

} // namespace murmr
