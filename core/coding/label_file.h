#pragma once

#include "core/base/interval.h"
#include "core/base/job.h"
#include "core/base/problem.h"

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
/// Rows without a label are skipped and reported as a problem. Throws InputError.
std::vector<LabelRow> readLabelFile(const QString& path, Problems& problems, const Job& job);

} // namespace murmr::coding
