#pragma once

#include <QStringList>

namespace murmr {

/// Newest first, and only those that are still there.
QStringList recentProjects();
void rememberProject(const QString& path);

} // namespace murmr
