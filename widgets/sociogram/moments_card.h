#pragma once

#include "core/structure/moments.h"
#include "widgets/common/controls.h"
#include "widgets/model/selection.h"

class QTableView;

namespace murmr {

class FieldTable;

/// The events behind the selected pair's edges, in the brush or else the whole session. A click goes there.
class MomentsCard : public Card {
    Q_OBJECT

public:
    explicit MomentsCard(Selection& selection, QWidget* parent = nullptr);

    const std::vector<Moment>& moments() const { return m_moments; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listMoments();
    void scrollToPlayhead();

    Selection& m_selection;
    std::vector<Moment> m_moments;
    QLabel* m_summary;
    FieldTable* m_table;
    QTableView* m_view;
};

} // namespace murmr
