#pragma once

#include "widgets/study/study_state.h"

class QTableView;

namespace murmr {

/// The current session's people, to rename, exclude and move into a shared room.
QTableView* makePeopleTable(StudyState& state);

} // namespace murmr
