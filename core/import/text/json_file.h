#pragma once

#include "core/base/problem.h"

#include <QJsonObject>

namespace murmr {

/// Both throw InputError, with the line of a syntax error.
QJsonObject readJsonFile(const QString& path);
void writeJsonFile(const QJsonObject& json, const QString& path);

/// Calls `read`, and adds the file to an InputError that comes out of it.
template <typename Read>
auto namingFile(const QString& path, Read read) {
    try {
        return read();
    } catch (const InputError& error) {
        Problem problem = error.problem();
        problem.file = path;
        throw InputError(problem);
    }
}

} // namespace murmr
