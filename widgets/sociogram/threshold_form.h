#pragma once

#include "widgets/model/document.h"

class QWidget;

namespace murmr {

/// The three thresholds, as controls that change the project's settings step by step.
QWidget* makeThresholdForm(Document& document);

} // namespace murmr
