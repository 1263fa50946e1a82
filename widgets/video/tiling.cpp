#include "widgets/video/tiling.h"

#include "widgets/common/theme.h"

#include <cmath>

namespace murmr {
namespace {

constexpr int gap = spacing::small;
constexpr int smallestTile = 64;
/// To make room for others, a featured tile may shrink to 3/4 of its width or to this, whichever is less.
constexpr int ampleTile = 320;

struct TileGrid {
    int count = 0;
    int columns = 1;
    QSize tile{0, 0};

    int rows() const { return (count + columns - 1) / columns; }
    QSize size() const {
        return {columns * (tile.width() + gap) - gap, rows() * (tile.height() + gap) - gap};
    }

    /// A last row that is not full is centred.
    void place(QPoint corner, std::vector<QRect>& tiles) const {
        for (int index = 0; index < count; ++index) {
            const int row = index / columns;
            const int unused = columns - std::min(columns, count - row * columns);
            const QPoint offset((2 * (index % columns) + unused) * (tile.width() + gap) / 2,
                                row * (tile.height() + gap));
            tiles.emplace_back(corner + offset, tile);
        }
    }
};

TileGrid largestGrid(int count, double aspect, QSize room, int widest) {
    TileGrid best{count};
    for (TileGrid grid{count}; grid.columns <= count; ++grid.columns) {
        const int rowHeight = (room.height() + gap) / grid.rows() - gap;
        const int width = std::min(
            {(room.width() + gap) / grid.columns - gap, static_cast<int>(rowHeight * aspect), widest});
        grid.tile = {width, qRound(width / aspect)};
        // Of equals, the one that follows the room's longer side.
        if (width > best.tile.width() ||
            (width == best.tile.width() && room.width() > room.height() * aspect)) {
            best = grid;
        }
    }
    // Rows of five and five, rather than seven and three.
    best.columns = count > 0 ? (count + best.rows() - 1) / best.rows() : 1;
    return best;
}

QPoint cornerToCentre(QSize size, const QRect& area) {
    return area.topLeft() + QPoint((area.width() - size.width()) / 2, (area.height() - size.height()) / 2);
}

} // namespace

std::vector<QRect> tilesFor(int featured, int others, double aspect, const QRect& area) {
    const TileGrid alone = largestGrid(featured, aspect, area.size(), area.width());
    std::vector<QRect> best;
    alone.place(cornerToCentre(alone.size(), area), best);

    double bestScore = 0;
    for (const bool isBeside : {false, true}) {
        const QSize along = isBeside ? QSize(1, 0) : QSize(0, 1);
        const auto lengthOf = [&](QSize size) { return isBeside ? size.width() : size.height(); };
        for (int strip = 0; others > 0 && strip < lengthOf(area.size()); strip += 2) {
            const TileGrid large = largestGrid(featured, aspect, area.size() - along * strip, area.width());
            const int taken = lengthOf(large.size()) + gap;
            const TileGrid small =
                largestGrid(others, aspect, area.size() - along * taken, large.tile.width());
            const double score = std::pow(large.tile.width(), 4) * small.tile.width();
            if (score <= bestScore || small.tile.width() < smallestTile ||
                large.tile.width() < std::min(alone.tile.width() * 3 / 4, ampleTile)) {
                continue;
            }
            bestScore = score;
            best.clear();
            large.place(cornerToCentre(large.size() + along * (gap + lengthOf(small.size())), area), best);
            small.place(cornerToCentre(small.size() - along * taken, area), best);
        }
    }
    return best;
}

} // namespace murmr
