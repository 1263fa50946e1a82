#pragma once

#include "widgets/model/document.h"

namespace murmr {

/// Refreshes the document when the user comes back from another program, if its file has changed meanwhile.
void refreshOnReturn(Document& document);

} // namespace murmr
