#include "widgets/pattern_map/flat_map.h"

#include "widgets/common/theme.h"

#include <QPainter>

namespace murmr {

void paintFlatMap(QPainter& painter, QSizeF canvas, std::span<const MapPoint> points, const MapLook& look) {
    for (int rank = 0; rank < 3; ++rank) {
        const double radius = look.diameters[rank] * 0.42;
        // Small squares are many times quicker than circles, and look the same.
        const bool isSquare = rank == 0 && points.size() > 5000;
        painter.setRenderHint(QPainter::Antialiasing, !isSquare);
        painter.setPen(rank > 0 ? QPen(faded(theme().text, rank / 2.0), rank) : Qt::NoPen);
        for (const MapPoint& point : points) {
            if (look.rankOf(point) != rank) {
                continue;
            }
            const QColor colour =
                QColor::fromRgbF(point.colour.x(), point.colour.y(), point.colour.z(), rank > 0 ? 1 : 0.65F);
            const QRectF dot(look.pixelOf(point, canvas) - QPointF(radius, radius),
                             QSizeF(2 * radius, 2 * radius));
            if (isSquare) {
                painter.fillRect(dot, colour);
            } else {
                painter.setBrush(colour);
                painter.drawEllipse(dot);
            }
        }
    }
}

} // namespace murmr
