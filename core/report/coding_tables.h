#pragma once

#include "core/report/table_writers.h"

namespace murmr {

void writeSampleTable(const TableContext& context);
void writeLabelsTable(const TableContext& context);
void writeAgreementTable(const TableContext& context);
void writeConfusionTable(const TableContext& context);

} // namespace murmr
