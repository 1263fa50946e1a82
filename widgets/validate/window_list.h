#pragma once

#include "widgets/common/controls.h"
#include "widgets/validate/cards.h"

class QTableView;

namespace murmr {

class FieldTable;

/// Windows with what each coder made of them, and the way to Explore.
class WindowList : public Card {
    Q_OBJECT

public:
    WindowList(const CodingModel& model, const QString& name, WindowOpener open);

    /// Keeps the current window where it is among them. `hint` stands in for an empty list.
    void setWindows(std::vector<coding::WindowId> windows, const QString& hint);
    std::optional<coding::WindowId> current() const;
    void step();
    /// The current one, with the others marked.
    void openInExplore();

Q_SIGNALS:
    void currentChanged();

private:
    struct Row {
        QString window;
        QString labels;
        QString verdict;
    };

    const CodingModel& m_model;
    WindowOpener m_open;
    std::vector<coding::WindowId> m_windows;
    std::vector<Row> m_rows;
    FieldTable* m_table;
    QTableView* m_view;
    QPushButton* m_button;
    QLabel* m_hint;
};

/// For each coder who labelled the window, their name, the code and their comment.
QStringList labelsOn(const coding::CodingData& codingData, coding::WindowId window);

} // namespace murmr
