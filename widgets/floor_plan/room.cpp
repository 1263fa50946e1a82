#include "widgets/floor_plan/room.h"

#include "core/base/quantile.h"

#include <QPolygonF>

namespace murmr {
namespace {

/// The share of a person's positions that is ignored as outliers at each end of an axis.
constexpr double strayShare = 0.05;
constexpr double smallestRoomMetres = 1.5;

QPolygonF placesOf(const Member& member) {
    QPolygonF places;
    for (const Vec3& position : member.positions) {
        if (isKnown(position[0])) {
            places << fromAbove(position);
        }
    }
    return places;
}

/// Where the person is nearly all of the time.
QRectF hauntOf(const QPolygonF& places) {
    std::vector<double> xs(places.size());
    std::vector<double> ys(places.size());
    std::ranges::transform(places, xs.begin(), &QPointF::x);
    std::ranges::transform(places, ys.begin(), &QPointF::y);
    const auto corner = [&](double share) {
        return QPointF(valueAtShare(xs, share), valueAtShare(ys, share));
    };
    return {corner(strayShare), corner(1 - strayShare)};
}

} // namespace

Vec3 trackAt(const std::vector<Vec3>& track, Time time) {
    const std::int64_t second = floorSecond(time);
    if (second < 0 || second >= std::ssize(track)) {
        return unknownPosition;
    }
    Vec3 value = track[second];
    if (second + 1 < std::ssize(track) && isKnown(track[second + 1][0])) {
        const double share = toSeconds(time - atSecond(second));
        std::ranges::transform(value, track[second + 1], value.begin(),
                               [share](double from, double to) { return from + share * (to - from); });
    }
    return value;
}

Stance stanceOf(const Member& member, Time time) {
    if (const Vec3 position = trackAt(member.positions, time); isKnown(position[0])) {
        const Vec3 heading = trackAt(member.headings, time);
        return {position, isKnown(heading[0]) ? fromAbove(heading) : QPointF(), true};
    }
    for (std::int64_t second = std::min<std::int64_t>(floorSecond(time), std::ssize(member.positions) - 1);
         second >= 0; --second) {
        if (isKnown(member.positions[second][0])) {
            return {member.positions[second]};
        }
    }
    return {};
}

double metresBetween(const Stance& first, const Stance& second) {
    const Vec3& a = first.position;
    const Vec3& b = second.position;
    return first.isTracked && second.isTracked ? std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]) : unknown;
}

std::optional<QRectF> roomOf(const Session& session) {
    QPolygonF places;
    QPolygonF corners;
    for (const Member& member : session.members) {
        if (const QPolygonF own = placesOf(member); !own.isEmpty()) {
            const QRectF haunt = hauntOf(own);
            corners << haunt.topLeft() << haunt.bottomRight();
            places << own;
        }
    }
    if (places.isEmpty()) {
        return std::nullopt;
    }
    // A short walk beyond the usual places belongs to the room, and a leap far from them does not.
    const QRectF usual = corners.boundingRect();
    const double reach = std::max({usual.width() / 2, usual.height() / 2, smallestRoomMetres});
    const QRectF plausible = usual.adjusted(-reach, -reach, reach, reach);
    places.removeIf([&](QPointF place) { return !plausible.contains(place); });

    places << corners;
    const QRectF used = places.boundingRect();
    QRectF room({}, used.size().expandedTo({smallestRoomMetres, smallestRoomMetres}));
    room.moveCenter(used.center());
    return room;
}

} // namespace murmr
