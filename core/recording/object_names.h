#pragma once

#include <QString>
#include <QStringList>

namespace murmr {

/// What `Cube`, `Cube(Clone)` and `cube ` have in common. Empty for "looking at nothing".
QString objectKey(const QString& name);

/// Whether one of `phrases` stands in the name as whole words. Words end at punctuation, digits and changes
/// of case, so "hand" is in `LeftHandAnchor` and not in `handle`.
bool matchesAnyPhrase(const QString& name, const QStringList& phrases);

} // namespace murmr
