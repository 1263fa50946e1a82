#pragma once

#include "core/report/exports/tables.h"
#include "tests/core/coding/study/coding_study.h"

#include <QBuffer>

namespace murmr::test {

inline QString tableOf(const CodingStudy& study, const QString& name) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    exportTable(*study.project, name, buffer, Job());
    return QString::fromUtf8(buffer.data());
}

/// Without the header.
inline QStringList linesOf(const CodingStudy& study, const QString& table) {
    return tableOf(study, table).split('\n', Qt::SkipEmptyParts).mid(1);
}

/// The cells from `value` on of the row of the agreement table that starts so.
inline QStringList findingOf(const CodingStudy& study, const QString& start) {
    for (const QString& line : linesOf(study, "agreement")) {
        if (line.startsWith(start + ',')) {
            return line.mid(start.size() + 1).split(',');
        }
    }
    return {"no such row", "", "", "", ""};
}

inline bool isNear(double value, double expected, double tolerance = 5e-4) {
    return std::abs(value - expected) <= tolerance;
}

} // namespace murmr::test
