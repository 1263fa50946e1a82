#include "core/demo/scenery.h"

#include <array>

namespace murmr::demo {
namespace {

/// An upright rectangle to paint on, whose coordinates run from −1 to 1.
struct Panel {
    Canvas* canvas = nullptr;
    QVector3D centre;
    QVector3D across;
    QVector3D up;

    Panel part(float x, float y, float halfWidth, float halfHeight) const {
        return {canvas, at(x, y), across * halfWidth, up * halfHeight};
    }
    QVector3D at(float x, float y) const { return centre + across * x + up * y; }
    bool isSeen() const { return canvas->sees(centre, (across + up).length()); }
    void fill(const QColor& colour) const { canvas->fillRectangle(centre, across, up, colour); }
    void fillEllipse(const QColor& colour) const { canvas->fillEllipse(centre, across, up, colour); }
    void fillPeak(const QColor& colour) const {
        canvas->fillPolygon(std::array{at(-1, -1), at(1, -1), at(0, 1)}, colour);
    }
};

void paintWindow(const Panel& window) {
    if (window.isSeen()) {
        window.fill(Qt::white);
        window.part(0, 0, 0.94F, 0.93F).fill(0xb5ddf5);
        window.part(0, -0.68F, 0.94F, 0.25F).fill(0x9ccb9a);
        window.part(0, 0, 0.025F, 0.95F).fill(Qt::white);
    }
}

void paintPlant(Canvas& canvas, const QVector3D& foot) {
    if (canvas.sees(foot + QVector3D(0, 0.7F, 0), 0.8F)) {
        canvas.fillCapsule(foot + QVector3D(0, 0.4F, 0), 0.02F, foot + QVector3D(0, 1, 0), 0.02F, 0x7a5a3c);
        canvas.fillCapsule(foot + QVector3D(0, 0.14F, 0), 0.14F, foot + QVector3D(0, 0.26F, 0), 0.19F,
                           0xc9764f);
        canvas.fillBall(foot + QVector3D(0, 1.0F, 0), 0.34F, 0x4f9d69);
        canvas.fillBall(foot + QVector3D(0.05F, 1.42F, 0.05F), 0.24F, 0x66b37c);
    }
}

void paintCube(Canvas& canvas, const Prop& cube) {
    const float half = cube.halfSize.x();
    const QVector3D up(0, half, 0);
    for (int side = 0; side < 4; ++side) {
        const QVector3D out = turnedBy(cube.yaw + 90.0F * static_cast<float>(side)) * QVector3D(0, 0, half);
        if (QVector3D::dotProduct(out, canvas.eye() - cube.centre - out) > 0) {
            canvas.fillRectangle(cube.centre + out, {out.z(), 0, -out.x()}, up,
                                 cube.colour.darker(side % 2 == 0 ? 112 : 130));
        }
        if (side == 3) {
            canvas.fillRectangle(cube.centre + up, {out.z(), 0, -out.x()}, out, cube.colour.lighter(108));
        }
    }
}

void paintLandscape(const Panel& picture, const QColor& colour) {
    picture.fill(Qt::white);
    const Panel view = picture.part(0, 0, 0.94F, 0.92F);
    view.fill(QColor::fromHslF(colour.hslHueF(), 0.7F, 0.84F));
    view.part(0.55F, 0.5F, 0.17F, 0.24F).fillEllipse(0xfffbe6);
    view.part(-0.3F, -0.2F, 0.7F, 0.8F).fillPeak(colour);
    view.part(0.4F, -0.5F, 0.6F, 0.5F).fillPeak(colour.darker(135));
}

void paintBoard(const Panel& board, const Room& room) {
    if (!board.isSeen()) {
        return;
    }
    board.fill(0x4a5563);
    board.part(0, 0, 0.98F, 0.96F).fill(0xfcfcfa);
    for (int bar = 0; bar < Room::tableObjects; ++bar) {
        const float height = 0.2F + 0.09F * static_cast<float>((bar * 5 + 2) % 6);
        board.part(-0.8F + 0.16F * static_cast<float>(bar), height - 0.7F, 0.055F, height)
            .fill(room.props[bar].colour);
    }
    for (const float line : {0.5F, 0.2F, -0.1F, -0.4F}) {
        board.part(0.55F, line, 0.3F, 0.035F).fill(0xb8c0cc);
    }
}

Panel panelOf(Canvas& canvas, const Prop& prop) {
    return {&canvas,
            prop.centre,
            turnedBy(prop.yaw) * QVector3D(prop.halfSize.x(), 0, 0),
            {0, prop.halfSize.y(), 0}};
}

} // namespace

void paintRoom(Canvas& canvas, const Room& room) {
    const float half = room.halfWidth;
    canvas.painter().fillRect(QRectF({0, 0}, canvas.size()).toRect(), QColor(0xd9c3a3));
    canvas.fillRectangle({0, Room::height, 0}, {half, 0, 0}, {0, 0, half}, 0xf6f4ef);
    constexpr std::array<QRgb, 4> wallColours{0xcfdde0, 0xe9e3d8, 0xdfd8cb, 0xe9e3d8};
    QVector3D out(0, 0, half);
    for (int side = 0; side < 4; ++side) {
        const QVector3D along(out.z(), 0, -out.x());
        const QVector3D up(0, Room::height / 2, 0);
        const Panel wall{&canvas, out + up, along, up};
        wall.fill(wallColours.at(side));
        wall.part(0, -0.96F, 1, 0.04F).fill(0xfaf8f3);
        if (side > 0) {
            paintWindow(wall.part(0, 0.12F, 1.0F / half, 0.48F));
        }
        out = along;
    }
    canvas.fillLevelCircle({}, 1.9F + room.widening, 0x7f9ba8);
    canvas.fillLevelCircle({}, 1.75F + room.widening, 0x93aeb9);
    paintBoard(panelOf(canvas, room.props[Room::board]), room);
    for (const float x : {-1.0F, 1.0F}) {
        for (const float z : {-1.0F, 1.0F}) {
            paintPlant(canvas, QVector3D(x, 0, z) * (half - 0.5F) - QVector3D(x, 0, 0));
        }
    }
}

void paintShadow(Canvas& canvas, const QVector3D& centre, float radius) {
    canvas.fillLevelCircle(centre, radius, QColor(30, 30, 50, 36));
}

void paintTable(Canvas& canvas, const Room& room) {
    const QVector3D top(0, Room::tableHeight, 0);
    if (!canvas.sees(top / 2, 0.7F)) {
        return;
    }
    canvas.fillLevelCircle({}, 0.26F, 0x55606b);
    canvas.fillCapsule({0, 0.04F, 0}, 0.04F, top * 0.9F, 0.04F, 0x6b7783);
    canvas.fillLevelCircle(top - QVector3D(0, 0.035F, 0), Room::tableRadius, 0xb98d5c);
    canvas.fillLevelCircle(top, Room::tableRadius, 0xf3e6cf);
    for (const Prop& object : std::span(room.props).first(Room::tableObjects)) {
        paintShadow(canvas, {object.centre.x() + 0.012F, top.y(), object.centre.z()},
                    object.halfSize.x() * (object.kind == Prop::Kind::Cube ? 1.5F : 1.0F));
    }
}

void paintProp(Canvas& canvas, const Prop& prop) {
    if (!canvas.sees(prop.centre, prop.halfSize.length())) {
        return;
    }
    if (prop.kind == Prop::Kind::Cube) {
        paintCube(canvas, prop);
    } else if (prop.kind == Prop::Kind::Ball) {
        canvas.fillBall(prop.centre, prop.halfSize.x(), prop.colour);
    } else if (prop.kind == Prop::Kind::Picture) {
        paintLandscape(panelOf(canvas, prop), prop.colour);
    }
}

} // namespace murmr::demo
