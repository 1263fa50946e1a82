#pragma once

#include "core/base/interval.h"
#include "core/base/job.h"
#include "core/base/note.h"

namespace murmr::coding {

/// A row of a table of labels, as it stands there.
struct LabelRow {
    std::int64_t line = 0;
    QString coder;
    QString session;
    QString a;
    QString b;
    Interval span;
    QString label;
    QString comment;
};

/// Reads the columns coder, session, a, b, start, end, label and, if it is there, comment.
/// Rows without a label are passed over with a note. Throws InputError.
std::vector<LabelRow> readLabelFile(const QString& path, Notes& notes, const Job& job);

} // namespace murmr::coding
