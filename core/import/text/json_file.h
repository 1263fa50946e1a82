#pragma once

#include "core/base/note.h"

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
        Note note = error.note();
        note.file = path;
        throw InputError(note);
    }
}

} // namespace murmr
