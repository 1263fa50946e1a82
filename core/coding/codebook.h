#pragma once

#include "core/project/coding_store.h"

namespace murmr::coding {

/// Changes every stored code that it stands for, or their labels would fall apart again.
void changeCode(Project& project, const Records& records, Code code);

/// The patterns of earlier samples make way for those of this one. The user's own codes stay.
void offerPatterns(Project& project, const Sample& sample);

} // namespace murmr::coding
