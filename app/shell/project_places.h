#pragma once

#include <QStringList>

// Where the app keeps files without asking.

namespace murmr {

/// Beside the folder, so that the two can move together; where that is read-only, a new file in Documents.
QString projectFor(const QString& folder);

QString demoFolder();
QString demoProject();

/// The profiles that the mapping dialog saved, newest first.
QStringList savedProfiles();
/// An unused path in the folder of the saved profiles.
QString newProfilePath(const QString& name);

} // namespace murmr
