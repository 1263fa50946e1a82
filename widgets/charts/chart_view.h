#pragma once

#include "core/statistics/tables/statistic.h"

class QWidget;

namespace murmr {

/// Shows a chart of any kind, with its title, and offers it as a figure.
QWidget* makeChartView(Chart chart);

} // namespace murmr
