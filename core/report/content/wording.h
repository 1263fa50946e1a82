#pragma once

#include "core/base/text.h"
#include "core/project/run.h"

namespace murmr::report {

// Numbers as a report shows them. An unknown one is a dash.
QString percentText(double share);
QString numberText(double value, int decimals);
/// As 45 s, or 3 min 10 s.
QString lengthText(double seconds);
/// As 1:03–1:35.
QString periodText(Interval span);

/// Keeps a name that runs from right to left from changing places with what follows it.
QString fenced(const QString& name);
/// As “A, B and C”.
QString listText(QStringList items);
QString pairName(const QStringList& people, Pair pair);

/// With the program's version and the day of the analysis.
QString footerOf(const Run& run, bool isSimulated);

/// Whether the run has patterns at all, and ones that a reader may rely on.
bool hasPatterns(const Run& run);
bool hasFirmPatterns(const Run& run);
QStringList patternNamesOf(const Run& run);

} // namespace murmr::report
