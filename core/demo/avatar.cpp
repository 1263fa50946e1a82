#include "core/demo/avatar.h"

#include "core/base/person_colours.h"
#include "core/demo/scenery.h"

#include <array>

namespace murmr::demo {
namespace {

constexpr float headRadius = 0.105F;

QColor shirtOf(int person) {
    return personColours.at(person % personColours.size());
}

QColor skinOf(int person) {
    constexpr std::array<QRgb, 5> skins{0xf0c4a0, 0xa9714b, 0xf7d5bd, 0xcf9a6e, 0x86573a};
    return skins.at(person % skins.size());
}

QColor hairOf(int person) {
    constexpr std::array<QRgb, 4> hairs{0x5a3a24, 0x2a2220, 0xb9772f, 0x3d2c26};
    return hairs.at(person % hairs.size());
}

/// Paints on a head. Places and sizes are in radians from the middle of the face.
struct Face {
    Canvas* canvas = nullptr;
    Disc disc;
    QQuaternion toView;

    void fill(QPointF middle, QSizeF half, const QColor& colour, bool isBoxy = false) const {
        // From behind, the outline would wrap the whole head.
        if (pointAt(middle).z() > (half.width() > 0.5 ? 0.4F : 0.0F)) {
            return;
        }
        QPolygonF outline;
        for (QPointF point : circlePoints(disc.radius * half.width())) {
            if (isBoxy) {
                point /= std::sqrt(std::hypot(point.x() * point.x(), point.y() * point.y()));
            }
            const QVector3D seen =
                pointAt(middle + QPointF(point.x() * half.width(), point.y() * half.height()));
            // What lies on the far side is pulled to the rim.
            const double toRim = seen.z() > 0 ? std::hypot(seen.x(), seen.y()) : 1;
            outline << disc.centre + QPointF(seen.x(), -seen.y()) * (disc.radius / toRim);
        }
        canvas->fillOutline(outline, colour);
    }

    QVector3D pointAt(QPointF place) const {
        const auto around = static_cast<float>(place.x());
        const auto up = static_cast<float>(place.y());
        return toView *
               QVector3D(std::sin(around) * std::cos(up), std::sin(up), std::cos(around) * std::cos(up));
    }
};

/// From 0 to 1, at about the pace of syllables.
double babble(Time time, int variant) {
    return 0.5 + 0.5 * std::sin(toSeconds(time) * (11 + 2.3 * variant) + variant);
}

void paintHead(const Face& face, int person, std::optional<double> mouthOpening) {
    face.canvas->fillDisc({face.disc.centre - QPointF(0, 0.05 * face.disc.radius), 1.06 * face.disc.radius},
                          hairOf(person));
    face.fill({0, -0.36}, {1.3, 1.05}, skinOf(person), true);
    face.fill({0, 0.12}, {1.0, 0.33}, 0xf4f6f8, true);
    face.fill({0, 0.12}, {0.88, 0.25}, 0x27313f, true);
    for (const double side : {-0.34, 0.34}) {
        face.fill({side, 0.12}, {0.1, 0.13}, 0x9fe8ff);
    }
    if (mouthOpening) {
        face.fill({0, -0.56}, {0.2, 0.06 + 0.12 * *mouthOpening}, 0x6e2630);
    } else {
        face.fill({0, -0.5}, {0.26, 0.11}, 0x6e2630);
        face.fill({0, -0.43}, {0.3, 0.11}, skinOf(person));
    }
}

struct Body {
    Body(const Script& script, int person, Time time)
        : head(script.headAt(person, time)), rotation(script.headRotationAt(person, time)) {
        // The body stays clear of the table, and the head leans over it.
        const QVector3D outwards(head.x(), 0, head.z());
        feet = outwards.normalized() * std::max(outwards.length(), Room::tableRadius + 0.16F);
        hips = feet + QVector3D(0, 0.96F, 0);
        chest = head + (hips - head).normalized() * 0.27F;
        right = rotation * QVector3D(1, 0, 0);
        ahead = {-right.z(), 0, right.x()};
    }

    QVector3D head;
    QQuaternion rotation;
    QVector3D feet;
    QVector3D hips;
    QVector3D chest;
    QVector3D right;
    QVector3D ahead;
};

/// Speakers gesture, and people who lean in put their hands on the table.
void paintArm(Canvas& canvas, const Body& body, float side, int person, Time time, bool isSpeaking) {
    const float lift = isSpeaking ? static_cast<float>(0.2 + 0.05 * std::sin(3 * toSeconds(time) + side)) : 0;
    const QVector3D shoulder = body.chest + body.right * (0.16F * side) + QVector3D(0, 0.06F, 0);
    const QVector3D hand = QVector3D(body.chest.x(), 0.88F + lift, body.chest.z()) +
                           body.right * (0.24F * side) + body.ahead * (0.05F + lift);
    canvas.fillCapsule(shoulder, 0.05F, hand + (shoulder - hand) * 0.1F, 0.036F, shirtOf(person).darker(114));
    if (const std::optional<Disc> disc = canvas.project(hand, 0.04F)) {
        canvas.fillDisc(*disc, skinOf(person));
    }
}

} // namespace

void paintLegs(Canvas& canvas, const Script& script, int person, Time time) {
    const Body body(script, person, time);
    if (!canvas.sees((body.feet + body.hips) / 2, 0.6F)) {
        return;
    }
    paintShadow(canvas, body.feet, 0.24F);
    const float pace = std::min(body.head.distanceToPoint(script.headAt(person, time + 300ms)), 0.2F);
    for (const float side : {-1.0F, 1.0F}) {
        const QVector3D stride =
            body.ahead * (side * pace * static_cast<float>(std::sin(6 * toSeconds(time))));
        const QVector3D out = body.right * (0.07F * side);
        canvas.fillCapsule(body.hips + out - QVector3D(0, 0.06F, 0), 0.075F,
                           body.feet + out * 1.3F + stride + QVector3D(0, 0.05F, 0), 0.05F, 0x3f4b60);
    }
}

void paintAvatar(Canvas& canvas, const Script& script, int person, Time time) {
    const Body body(script, person, time);
    if (!canvas.sees(body.chest, 0.55F)) {
        return;
    }
    const bool isSpeaking = script.actors[person].speech.contains(time);

    const float nearSide = QVector3D::dotProduct(body.right, canvas.eye() - body.chest) > 0 ? 1 : -1;
    paintArm(canvas, body, -nearSide, person, time, isSpeaking);
    canvas.fillCapsule(body.chest, 0.16F, body.hips, 0.14F, shirtOf(person));
    paintArm(canvas, body, nearSide, person, time, isSpeaking);
    if (const std::optional<Disc> disc = canvas.project(body.head, headRadius)) {
        paintHead({&canvas, *disc, canvas.viewTowards(body.head) * body.rotation}, person,
                  isSpeaking ? std::optional(babble(time, 0)) : std::nullopt);
        if (isSpeaking) {
            const double radius =
                std::clamp(0.5 * disc->radius, canvas.size().height() / 40, canvas.size().height() / 22);
            paintSpeechBadge(canvas, {disc->centre - QPointF(0, 1.25 * disc->radius + 1.2 * radius), radius},
                             person, time);
        }
    }
}

void paintSpeechBadge(Canvas& canvas, const Disc& place, int person, Time time) {
    canvas.fillDisc({place.centre, place.radius * 1.16}, Qt::white);
    canvas.fillDisc(place, shirtOf(person));
    for (const int bar : {-1, 0, 1}) {
        const QPointF half = QPointF(0.12, (bar == 0 ? 0.3 : 0.15) + 0.35 * babble(time, bar)) * place.radius;
        const QPointF middle = place.centre + QPointF(0.44 * bar * place.radius, 0);
        canvas.painter().fillRect(QRectF(middle - half, middle + half), Qt::white);
    }
}

} // namespace murmr::demo
