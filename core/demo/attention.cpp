#include "core/demo/script.h"

namespace murmr::demo {
namespace {

constexpr Time shortestGlance = 700ms;

GazeTarget propTarget(const Room& room, int index, Dice& dice) {
    const Prop& prop = room.props[index];
    const QVector3D spot(dice.between(-0.5, 0.5), dice.between(-0.5, 0.5), 0);
    return {GazeTarget::Kind::Prop, index, prop.centre + turnedBy(prop.yaw) * (spot * prop.halfSize)};
}

GazeTarget personTarget(int index) {
    return {GazeTarget::Kind::Person, index, {0, -0.02F, 0}};
}

/// Whoever speaks most in the span.
int mainSpeaker(const std::vector<Actor>& actors, Interval span) {
    const auto spoken = [&](const Actor& actor) { return actor.speech.lengthWithin(span); };
    return static_cast<int>(std::ranges::max_element(actors, {}, spoken) - actors.begin());
}

GazeTarget groupFocus(const Script& script, Focus focus, Interval span, Dice& dice) {
    if (focus == Focus::TableObjects) {
        return propTarget(script.room, dice.below(Room::tableObjects), dice);
    }
    if (focus == Focus::Pictures) {
        return propTarget(script.room, Room::firstPicture + dice.below(script.options.people), dice);
    }
    if (focus == Focus::BoardOrSpeaker && dice.chance(0.55)) {
        return propTarget(script.room, Room::board, dice);
    }
    return personTarget(mainSpeaker(script.actors, span));
}

/// Where someone looks who does not follow the group: at their own picture if they stand by it.
GazeTarget ownFocus(const Script& script, int person, const Spacing& spacing, Dice& dice) {
    const bool isByPicture = spacing.radius > 2;
    if (isByPicture && dice.chance(0.85)) {
        return propTarget(script.room, Room::firstPicture + person, dice);
    }
    if (dice.chance(0.5)) {
        return personTarget(dice.otherThan(person, script.options.people));
    }
    const QVector3D floorAcross(dice.between(-1.5, 1.5), 0, -script.room.halfWidth * 0.6F);
    return {GazeTarget::Kind::Nothing, 0, script.room.bearingOf(person) * floorAcross};
}

void addGlance(Script& script, int person, const Behaviour& behaviour, const Glance& group, Dice& dice) {
    Actor& actor = script.actors[person];
    GazeTarget target = group.target;
    if (!dice.chance(behaviour.attention.following * actor.traits.attentiveness)) {
        target = ownFocus(script, person, behaviour.spacing, dice);
    } else if (target.kind == GazeTarget::Kind::Person && target.index == person) {
        target = personTarget(dice.otherThan(person, script.options.people));
    }
    const Time start = actor.glances.empty() ? Time{} : group.start + dice.secondsBetween(0, 0.4);
    if (start < script.options.duration) {
        actor.glances.push_back({start, target});
    }
}

} // namespace

void addAttention(Script& script, const std::vector<Stretch>& stretches) {
    Dice dice = script.diceFor(Dice::Purpose::Attention);
    for (const auto& [span, behaviour] : stretches) {
        for (Time start = span.start; start < span.end;) {
            Time end = start + std::max(shortestGlance, dice.lengthAround(behaviour.attention.dwell));
            end = end + shortestGlance > span.end ? span.end : end;
            const Glance group{start, groupFocus(script, behaviour.attention.focus, {start, end}, dice)};
            for (int person = 0; person < script.options.people; ++person) {
                addGlance(script, person, behaviour, group, dice);
            }
            start = end;
        }
    }
}

const Glance& Script::glanceAt(int person, Time time) const {
    const std::vector<Glance>& glances = actors[person].glances;
    return *std::prev(std::ranges::upper_bound(glances.begin() + 1, glances.end(), time, {}, &Glance::start));
}

QVector3D Script::pointOf(const GazeTarget& target, Time time) const {
    return target.kind == GazeTarget::Kind::Person ? headAt(target.index, time) + target.point : target.point;
}

} // namespace murmr::demo
