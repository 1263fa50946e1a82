#pragma once

#include <QIcon>

class QAction;
class QToolButton;

namespace murmr {

enum class Glyph { Play, Pause, StepBack, StepForward, Loop, Sound, Silence, Grid, Enlarge };

void paintGlyph(QPainter& painter, Glyph glyph, const QRectF& square, const QColor& colour);

/// Drawn at whatever size, and in the theme of the moment. Checked, it stands on the accent colour.
QIcon glyphIcon(Glyph glyph);

/// A button for the action, with its key in the tooltip.
QToolButton* glyphButton(QAction* action, Glyph glyph);

} // namespace murmr
