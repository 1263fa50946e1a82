#pragma once

#include "core/base/job.h"
#include "core/base/note.h"

namespace murmr {

class Project;

/// To standard output.
void printTable(const Project& project, const QString& table);

/// Writes a line to standard error, which leaves standard output to data.
void tell(const QString& line);
void tell(const Notes& notes);

/// A job that reports its progress on standard error, and stops at Ctrl+C.
Job consoleJob();

} // namespace murmr
