#pragma once

#include "core/base/problem.h"

#include <exception>

namespace murmr {

/// What to tell the user about any standard exception.
Problem explanationOf(const std::exception_ptr& failure);

/// A copy of the exception, if it is of this kind.
template <typename Kind>
std::optional<Kind> failureAs(const std::exception_ptr& failure) {
    try {
        std::rethrow_exception(failure);
    } catch (const Kind& error) {
        return error;
    } catch (...) {
        return std::nullopt;
    }
}

} // namespace murmr
