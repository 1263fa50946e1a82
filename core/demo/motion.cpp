#include "core/demo/script.h"

#include <QtMath>

namespace murmr::demo {
namespace {

constexpr double walkingSpeed = 0.8;
constexpr Time headTurn = 1s;
/// The head starts to turn just before the eyes land.
constexpr Time headLead = 350ms;

/// From 0 to 1 over the span, starting and ending at rest.
float easedProgress(Interval span, Time time) {
    const double share = std::clamp(toSeconds(time - span.start) / toSeconds(span.length()), 0.0, 1.0);
    return static_cast<float>(share * share * (3 - 2 * share));
}

QVector3D newSpot(const Script& script, int person, const Spacing& spacing, Dice& dice) {
    const Traits& traits = script.actors[person].traits;
    const double reach = spacing.roaming * traits.restlessness;
    const double radius = spacing.radius * traits.aloofness + dice.between(-reach, reach);
    const double outwards = std::clamp(radius, 0.22, 2.7) + script.room.widening;
    // To bring their heads over the table, people bend down.
    const double stoop = 0.6 * std::max(0.0, Room::tableRadius + 0.1 - outwards);
    return script.room.bearingOf(person) *
           QVector3D(dice.between(-reach, reach), traits.eyeHeight - stoop, outwards);
}

struct Heading {
    float yaw = 0;
    float pitch = 0;
};

Heading headingAlong(const QVector3D& line) {
    return {qRadiansToDegrees(std::atan2(line.x(), line.z())),
            qRadiansToDegrees(std::atan2(-line.y(), std::hypot(line.x(), line.z())))};
}

} // namespace

void addMotion(Script& script, const std::vector<Stretch>& stretches) {
    for (int person = 0; person < script.options.people; ++person) {
        Dice dice = script.diceFor(Dice::Purpose::Motion, person);
        std::vector<Move>& moves = script.actors[person].moves;
        for (const auto& [span, behaviour] : stretches) {
            for (Time due = span.start + dice.secondsBetween(0, 0.999); due < span.end;) {
                const QVector3D to = newSpot(script, person, behaviour.spacing, dice);
                const QVector3D from = moves.empty() ? to : moves.back().to;
                const Time length = 1s + fromSeconds(from.distanceToPoint(to) / walkingSpeed);
                // A move is centred on its due time, so that it is symmetric in time, which the rhythms rely
                // on.
                const Time start = moves.empty() ? Time{} : std::max(moves.back().span.end, due - length / 2);
                moves.push_back({{start, start + length}, from, to});
                due = start + length + dice.lengthAround(behaviour.spacing.stay);
            }
        }
    }
}

QVector3D Script::headAt(int person, Time time) const {
    const Actor& actor = actors[person];
    const Move& move =
        *std::prev(std::ranges::upper_bound(actor.moves.begin() + 1, actor.moves.end(), time, {},
                                            [](const Move& each) { return each.span.start; }));
    const double beat = toSeconds(time) * actor.traits.restlessness + 10 * person;
    const QVector3D sway(std::sin(0.61 * beat), 0.3 * std::sin(0.97 * beat), std::sin(0.43 * beat));
    return move.from + (move.to - move.from) * easedProgress(move.span, time) +
           sway * static_cast<float>(0.012 * actor.traits.restlessness);
}

QQuaternion Script::headRotationAt(int person, Time time) const {
    const QVector3D head = headAt(person, time);
    const Glance* const settled = &glanceAt(person, time + headLead - headTurn);
    Heading heading = headingAlong(pointOf(settled->target, time) - head);
    for (const Glance& glance : std::span(settled + 1, &glanceAt(person, time + headLead) + 1)) {
        const Interval turn{glance.start - headLead, glance.start - headLead + headTurn};
        const Heading wanted = headingAlong(pointOf(glance.target, time) - head);
        const float progress = easedProgress(turn, time);
        heading.yaw += progress * std::remainder(wanted.yaw - heading.yaw, 360.0F);
        heading.pitch += progress * (wanted.pitch - heading.pitch);
    }
    constexpr float restingPitch = 7;
    return QQuaternion::fromEulerAngles(restingPitch + 0.72F * heading.pitch, heading.yaw, 0);
}

} // namespace murmr::demo
