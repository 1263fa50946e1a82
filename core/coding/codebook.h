#pragma once

#include "core/project/coding_store.h"

namespace murmr::coding {

/// Changes every stored code that is merged into `code`, so that they and their labels stay merged.
void changeCode(Project& project, const Records& records, Code code);

/// Offers coders this sample's patterns instead of those of earlier samples. The user's own codes stay.
void offerPatterns(Project& project, const Sample& sample);

} // namespace murmr::coding
