#pragma once

#include <QString>

namespace murmr {

/// A short name as it is, and of a longer one the first letter with any number at its end.
QString initialsOf(const QString& name);

} // namespace murmr
