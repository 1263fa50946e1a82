#pragma once

#include "core/coding/agreement.h"

#include <QTableWidget>

namespace murmr {

/// What the model predicted, by row, against what a coder saw, by column.
class ConfusionTable : public QTableWidget {
public:
    ConfusionTable();

    void setConfusion(const coding::CodingData& codingData, coding::Confusion confusion);
    /// Of the current cell.
    std::vector<coding::WindowId> windows() const;

private:
    coding::Confusion m_confusion;
};

} // namespace murmr
