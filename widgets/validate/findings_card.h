#pragma once

#include "core/coding/agreement.h"
#include "widgets/common/controls.h"

namespace murmr {

class FieldTable;

/// Measures with their intervals, and for one that is undefined, the reason.
class FindingsCard : public Card {
public:
    explicit FindingsCard(const QString& title);

    void setFindings(std::vector<coding::Finding> findings, const QStringList& remarks);

private:
    std::vector<coding::Finding> m_findings;
    FieldTable* m_table;
    QLabel* m_remarks;
};

} // namespace murmr
