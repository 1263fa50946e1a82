#pragma once

#include "core/project/project.h"

namespace murmr::report {

struct BundleRequest {
    /// Keys of bundleParts().
    QStringList parts;
    bool usesPseudonyms = false;
    /// Also the tables that repeat the analysis under other settings.
    bool hasSlowTables = false;
};

/// The folders of an export: tables, graphs, elan, rttm and figures.
QStringList bundleParts();

/// Writes the current run in open formats, and returns what it left out and why. The folder appears whole or
/// not at all. Throws InputError unless it is new or empty, since people go on working in such files.
Problems exportBundle(const Project& project, const QString& folder, const BundleRequest& request,
                      const Job& job = Job());

} // namespace murmr::report
