#pragma once

#include "core/base/problem.h"

namespace murmr {

/// What the checks on a finished stream need to know about its file.
struct StreamSource {
    QString file;
    /// Nothing says which unit the numbers are in, so they were taken as seconds or metres.
    bool assumesSeconds = false;
    bool assumesMetres = false;
};

/// Throws UnmappedTable. `evidence` is a sentence on why the times do not look like seconds.
[[noreturn]] void askForTimeUnit(const Phrase& evidence, const QString& file, std::int64_t line = 0);

} // namespace murmr
