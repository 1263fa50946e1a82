#pragma once

#include "core/base/job.h"
#include "core/report/privacy/pseudonyms.h"

namespace murmr {

/// To standard output.
void printTable(const Project& project, const QString& table, const report::Pseudonyms& names = {});

/// Writes a line to standard error, which leaves standard output to data.
void tell(const QString& line);
void tell(const Problems& problems);

/// A job that reports its progress on standard error, and stops at Ctrl+C.
Job consoleJob();

} // namespace murmr
