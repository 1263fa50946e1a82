#pragma once

#include "core/report/content/content.h"

#include <QFont>

class QPainter;

namespace murmr::report {

/// Reports are laid out in pixels of which this many make an inch.
inline constexpr int pixelsPerInch = 96;
/// The width of a page's text, and the gap between figures.
inline constexpr double textWidth = 682;
inline constexpr double figureGap = 18;

/// Something laid out, which paints itself to any device with its corner at the origin.
struct Picture {
    QSizeF size;
    std::function<void(QPainter&)> paint;
};

double figureWidthIn(const FigureRow& row);

/// Uses the same painting code as the screen. The picture refers to the drawing, which must outlive it.
Picture pictureOf(const Drawing& drawing, double width);

/// A whole SVG file.
QByteArray svgOf(const Picture& picture);

} // namespace murmr::report
