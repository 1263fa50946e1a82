#pragma once

#include "widgets/model/document.h"

// Each asks for a file over the window of `parent`, and hands the work to the document.

namespace murmr {

void askToExportTable(Document& document, const QString& table, QWidget* parent);
void askToSaveModel(Document& document, QWidget* parent);
void askToApplyModel(Document& document, QWidget* parent);

} // namespace murmr
