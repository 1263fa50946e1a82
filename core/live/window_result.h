#pragma once

#include "core/structure/structure.h"

#include <QJsonObject>

#include <set>

namespace murmr::live {

struct PairPattern {
    /// Unset where under half of the pair's values are known.
    std::optional<int> cluster;
    QString name;
    /// It is unlike anything that the model was trained on.
    bool isUnfamiliar = false;
};

/// One window of a session that is still going on.
struct WindowResult {
    QString session;
    /// Those who have joined so far, sorted.
    QStringList people;
    /// The window is its one span.
    Structure structure;
    /// In the order of pairsOf(), and empty without a model. They rest on the session so far.
    std::vector<PairPattern> patterns;
    /// The group's, under a model that has several.
    std::optional<PairPattern> phase;
    /// The channels that the rest of the session may still change.
    std::set<Channel> provisional;
    /// Those whose data had not all come.
    QStringList late;

    Interval span() const { return structure.spans.front(); }
};

/// As `murmr-cli live` prints it.
QJsonObject jsonOf(const WindowResult& window);

} // namespace murmr::live
