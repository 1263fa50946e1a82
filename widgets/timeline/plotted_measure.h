#pragma once

#include "core/project/run.h"

#include <QColor>

#include <variant>

namespace murmr {

/// The weight of the selected pair's edge, and everyone's centrality.
enum class PersonalMeasure { PairWeight, Centrality };

/// Something with a value in each window.
using Measure = std::variant<Metric, PersonalMeasure>;

/// Those that the channel has. The weighted ones lead, since the binary ones saturate in small groups.
std::vector<Measure> measuresOf(Channel channel);
QString measureTitle(Measure measure);

struct Curve {
    QString name;
    /// Invalid for a curve that belongs to no one person.
    QColor colour;
    bool isFaint = false;
    /// Per window, and unknown where the measure is.
    std::vector<double> values;
};

std::vector<Curve> curvesOf(const SessionResult& session, Channel channel, Measure measure, Pair pair);

} // namespace murmr
