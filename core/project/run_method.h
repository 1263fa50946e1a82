#pragma once

#include "core/project/run.h"

namespace murmr {

/// The method that found the run's patterns. Version 0.1.0 and its models used neither of today's.
inline std::optional<Method> methodOf(const Run& run) {
    const PatternMethod expected =
        run.settings.method == Method::Paper ? PatternMethod::Paper : PatternMethod::Markov;
    return run.patterns && run.patterns->method == expected ? std::optional(run.settings.method)
                                                            : std::nullopt;
}

} // namespace murmr
