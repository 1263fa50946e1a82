#pragma once

#include "core/report/privacy/pseudonyms.h"

#include <QIODevice>

namespace murmr {

QStringList tableNames();

/// Writes a table as CSV, and returns what it left out and why. A table of results throws InputError before
/// writing anything if the current run lacks them.
Problems exportTable(const Project& project, const QString& name, QIODevice& device, const Job& job = Job(),
                     const report::Pseudonyms& names = {});

/// The same into a file, which a failure leaves as it was. Refuses to overwrite a project or a recording.
Problems exportTable(const Project& project, const QString& name, const QString& path, const Job& job = Job(),
                     const report::Pseudonyms& names = {});

} // namespace murmr
