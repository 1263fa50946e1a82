#pragma once

#include "core/statistics/tables/statistic.h"

#include <QTemporaryDir>

namespace murmr::test {

using Numbers = std::vector<double>;

/// Equal within the tolerance, and unknown in the same places. Prints the numbers where they are not.
bool isClose(const Numbers& actual, const Numbers& expected, double tolerance = 1e-9);

/// The rows with these cells in these columns.
using RowFilter = std::map<QString, Cell>;

struct Answer : StatisticResult {
    /// The cells under the comma-separated columns, row by row.
    Numbers numbers(const QString& columns, const RowFilter& filter = {}) const;
    QStringList texts(const QString& columns, const RowFilter& filter = {}) const;
    bool remarksOn(const QString& words) const { return remarks.join(' ').contains(words); }
};

/// A project and its run, in windows of 10 s that do not overlap, with the clusters that a test gives it.
class HandStudy {
public:
    HandStudy();

    void add(const QString& name, std::vector<Participant> people, const QString& condition = {});
    /// For each pair of each session in turn, a digit per window, or a dot for no cluster. The patterns are
    /// named p0, p1, ….
    void setClusters(int count, const QStringList& timelines);

    StatisticInput input() const { return {m_project, run}; }
    Answer compute(const QString& key, const Job& job = Job()) const;

    Run run;

private:
    QTemporaryDir m_folder;
    Project m_project;
};

/// Speaks for these many seconds at the end of each window.
Participant talking(const QString& name, const Numbers& seconds);

} // namespace murmr::test
