#pragma once

#include "core/import/streams/file_content.h"

// What the rest of the program relies on. Each throws std::logic_error where it does not hold.

namespace murmr::fuzz {

void require(bool holds, const char* what);
void requireSound(const FileContent& content);

} // namespace murmr::fuzz
