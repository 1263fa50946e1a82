#pragma once

#include <QBrush>
#include <QColor>

namespace murmr {

/// The colours of the app, by what they are for.
struct Theme {
    QColor window;
    QColor surface;
    QColor border;
    QColor text;
    QColor mutedText;
    QColor accent;
    /// Behind what is selected or hovered.
    QColor highlight;
    QColor warning;
    QColor warningSurface;
    QColor danger;

    static const Theme& light();
    static const Theme& dark();
};

/// The one that the application shows now.
const Theme& theme();

/// One colour per pattern and per person, the same in every view and safe for colour-blind readers.
QColor patternColour(int cluster);
QColor personColour(int person);
/// Pale, so that a phase is not taken for a pattern. Views write its name or number on it.
QColor phaseColour(int phase);

/// For series, sessions and conditions, which are neither patterns nor people.
QColor categoryColour(int index);
/// From blue at −1 through the surface's own tone to red at 1.
QColor divergingColour(double value);
QColor mixed(const QColor& from, const QColor& to, double share);

/// Missing data is hatched, so that it never looks like no interaction.
QBrush missingDataBrush();

/// Black or white, whichever reads better on `background`.
QColor inkOn(const QColor& background);
QColor faded(QColor colour, double opacity);

namespace spacing {
inline constexpr int small = 4;
inline constexpr int medium = 8;
inline constexpr int large = 12;
} // namespace spacing

} // namespace murmr
