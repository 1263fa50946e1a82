#pragma once

#include "core/project/project.h"

#include <QIODevice>

namespace murmr {

QStringList tableNames();

/// Writes a table as CSV. `sessions`, `speech`, `clocks` and `notes` describe the project as it is now; the
/// others come from the current run, and throw InputError before writing anything if it lacks them.
void exportTable(const Project& project, const QString& name, QIODevice& device, const Job& job = Job());

/// The same into a file, which a failure leaves as it was. Refuses to overwrite a project.
void exportTable(const Project& project, const QString& name, const QString& path, const Job& job = Job());

} // namespace murmr
