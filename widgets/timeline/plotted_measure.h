#pragma once

#include "widgets/model/selection.h"

#include <QColor>

#include <variant>

namespace murmr {

/// The weight of the selected pair's edge, and everyone's centrality.
enum class PersonalMeasure { PairWeight, Centrality };

/// Something of the selected channel with a value in each window, or a feature of the selected pair.
using Measure = std::variant<Metric, PersonalMeasure, Feature>;

/// Those that the selection has. The weighted metrics lead, since the binary ones saturate in small groups.
std::vector<Measure> measuresOf(const Selection& selection);
QString measureTitle(Measure measure);

struct Curve {
    QString name;
    /// Invalid for a curve that belongs to no one person.
    QColor colour;
    bool isFaint = false;
    /// Evenly spaced from `first` on, and unknown where the measure is.
    Time first{};
    Time step{};
    std::vector<double> values;

    double valueAt(Time time) const;
};

std::vector<Curve> curvesOf(const Selection& selection, Measure measure);

} // namespace murmr
