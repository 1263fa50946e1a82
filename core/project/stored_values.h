#pragma once

#include "core/project/run.h"

// A file may be damaged or forged, while the rest of the program computes and indexes with these values
// unchecked. The bounds lie beyond anything that MURMR stores. Each check throws DamagedData.

namespace murmr {

void checkStored(const Recording& recording);
void checkStored(const Run& run);

} // namespace murmr
