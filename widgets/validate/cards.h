#pragma once

#include "widgets/model/coding_model.h"
#include "widgets/model/selection.h"

// The parts of the Validate workspace. Each follows the model, which must outlive it.

namespace murmr {

/// Shows the first of these windows in Explore, and marks them all.
using WindowOpener = std::function<void(const std::vector<coding::WindowId>&)>;

/// Selects the first window's pair and time, and marks all. False where the run does not have that pair.
bool selectWindows(Selection& selection, const coding::CodingData& codingData,
                   const std::vector<coding::WindowId>& windows);

QWidget* makeSampleCard(CodingModel& model);
QWidget* makeCodersCard(CodingModel& model);
QWidget* makeCodebookCard(CodingModel& model);
QWidget* makeResultsPage(CodingModel& model, const WindowOpener& open);
QWidget* makeDisagreementsPage(CodingModel& model, const WindowOpener& open);
/// The progress and the outcome of the model's work. Hidden while there is neither.
QWidget* makeReportStrip(CodingModel& model);

} // namespace murmr
