#pragma once

#include "core/import/table_preview.h"
#include "widgets/common/worker.h"

#include <QDialog>

class QGridLayout;
class QLabel;
class QStandardItemModel;
class QTabWidget;

namespace murmr {

/// Lets the user say how to read a table, and shows at once what that gives. It can be accepted only with a
/// profile that reads the file. Deletes itself.
class MappingDialog : public QDialog {
    Q_OBJECT

public:
    /// The result besides Accepted and Rejected.
    static constexpr int passedOver = 2;

    /// `question` is why the import asks, and names the file.
    MappingDialog(const Problem& question, const TablePreview& preview, QWidget* parent);

    Profile profile() const;

private:
    void addStream(const StreamProfile& stream);
    QLayout* makeUnitChoices();
    template <typename Enum>
    void addChoice(QGridLayout& grid, const QString& title, Enum& value, const QStringList& names);
    void tryOut();
    void showTrial(const ProfileTrial& trial, bool isReadable);

    QString m_file;
    QStringList m_header;
    Profile m_profile;
    QTabWidget* m_streams;
    QLabel* m_verdict;
    QStandardItemModel* m_asRead;
    QPushButton* m_accept;
    Worker m_reader;
};

} // namespace murmr
