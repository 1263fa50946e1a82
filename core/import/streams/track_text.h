#pragma once

#include "core/import/streams/file_content.h"
#include "core/import/table_preview.h"

// What was read, as text for a user to check.

namespace murmr {

/// One line: whose it is, its kind, its size and the time that it spans.
QString summaryOf(const Track& track);

TextRows firstRowsOf(const Track& track, std::size_t count);
TextRows firstRowsOf(const std::vector<SceneObject>& objects, std::size_t count);

} // namespace murmr
