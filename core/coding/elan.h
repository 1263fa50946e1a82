#pragma once

#include "core/coding/ledger.h"

namespace murmr::coding {

/// Writes an ELAN file for each session with labels, in session time, with a tier for each coder and pair.
/// Throws InputError, before it writes any, where one exists already, since people go on working in them.
Notes exportElan(const Ledger& ledger, const QString& folder);

} // namespace murmr::coding
