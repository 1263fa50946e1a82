#pragma once

#include "widgets/report/pictures.h"

namespace murmr::report {

/// A strip across the page, inside which the page never breaks.
struct LayoutItem {
    double height = 0;
    std::function<void(QPainter&)> paint;
    /// Dropped at the top of a page.
    double gapAbove = 0;
    bool staysWithNext = false;
    /// Repeated above this item if it starts a page, as a table's header is.
    std::shared_ptr<const LayoutItem> heading;
};

using LayoutItems = std::vector<LayoutItem>;

/// One for each line. `scale` is relative to the text's usual size.
LayoutItems linesOf(const QString& text, double width, const QColor& colour, double scale = 1,
                    QFont::Weight weight = QFont::Normal, Qt::Alignment alignment = Qt::AlignLeft);

/// The items refer to the block, which must outlive them.
LayoutItems layoutItemsOf(const Block& block);

} // namespace murmr::report
