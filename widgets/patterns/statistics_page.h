#pragma once

#include "widgets/model/document.h"

class QWidget;

namespace murmr {

/// The list of all statistics, beside the chosen one.
QWidget* makeStatisticsPage(Document& document);

} // namespace murmr
