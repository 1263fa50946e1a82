#pragma once

#include "core/import/profile.h"

namespace murmr {

struct Column {
    /// As the header has it.
    QString name;
    /// What `Pos X`, `pos_x` and `posX (mm)` have in common.
    QString key;
    /// As far as the name, or a row of units, states them.
    TimeUnit timeUnit = TimeUnit::Unstated;
    LengthUnit lengthUnit = LengthUnit::Unstated;
    AngleUnit angleUnit = AngleUnit::Unstated;

    /// Takes `text`, such as `ms` or `[metres]`, as the unit. False if it is none.
    bool setUnit(const QString& text);
};

Column columnNamed(const QString& name);

} // namespace murmr
