#pragma once

#include "widgets/study/study_state.h"

class QTableView;

namespace murmr {

/// The offset and drift of each person's tables and of each of their sound and video files.
QTableView* makeClocksTable(StudyState& state);

/// Gives the file a clock by hand or, without one, returns it to the clock that the import found.
void setMediaClock(StudyState& state, const QString& person, const MediaFile& file,
                   std::optional<Clock> clock);

} // namespace murmr
