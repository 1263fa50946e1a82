#pragma once

#include "widgets/report/pictures.h"

namespace murmr::report {

/// A strip across the page, inside which the page never breaks.
struct Piece {
    double height = 0;
    std::function<void(QPainter&)> paint;
    /// Dropped at the top of a page.
    double gapAbove = 0;
    bool staysWithNext = false;
    /// Comes first where this piece starts a page, as a table's header does.
    std::shared_ptr<const Piece> heading;
};

using Pieces = std::vector<Piece>;

/// One for each line. `scale` is relative to the text's usual size.
Pieces linesOf(const QString& text, double width, const QColor& colour, double scale = 1,
               QFont::Weight weight = QFont::Normal, Qt::Alignment alignment = Qt::AlignLeft);

/// They refer to the block.
Pieces piecesOf(const Block& block);

} // namespace murmr::report
