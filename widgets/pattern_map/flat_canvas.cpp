#include "widgets/common/theme.h"
#include "widgets/pattern_map/map_canvas.h"

#include <QPainter>

namespace murmr {
namespace {

class FlatCanvas : public QWidget, public MapCanvas {
public:
    explicit FlatCanvas(QWidget* parent) : QWidget(parent) { setMouseTracking(true); }

    QWidget* widget() override { return this; }
    QObject* surface() override { return this; }
    void setPoints(std::span<const MapPoint> points) override { m_points = points; }
    void setLook(const MapLook& look) override {
        m_look = look;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), theme().surface);
        for (int rank = 0; rank < 3; ++rank) {
            painter.setRenderHint(QPainter::Antialiasing, rank > 0);
            painter.setPen(QPen(faded(theme().text, rank / 2.0), rank));
            for (const MapPoint& point : m_points) {
                if (m_look.rankOf(point) == rank) {
                    paintPoint(painter, point, rank);
                }
            }
        }
    }

private:
    void paintPoint(QPainter& painter, const MapPoint& point, int rank) const {
        const QColor colour = QColor::fromRgbF(point.colour.x(), point.colour.y(), point.colour.z());
        const double radius = m_look.diameters[rank] * 0.42;
        const QRectF dot(m_look.pixelOf(point, size()) - QPointF(radius, radius),
                         QSizeF(2 * radius, 2 * radius));
        if (rank == 0) {
            // Squares are many times quicker than circles, and at this size look the same.
            painter.fillRect(dot, faded(colour, 0.6));
        } else {
            painter.setBrush(colour);
            painter.drawEllipse(dot);
        }
    }

    std::span<const MapPoint> m_points;
    MapLook m_look;
};

} // namespace

std::unique_ptr<MapCanvas> makeFlatCanvas(QWidget* parent) {
    return std::make_unique<FlatCanvas>(parent);
}

} // namespace murmr
