#include "core/recording/regards.h"

#include "core/recording/object_names.h"

#include <Eigen/Core>

#include <numbers>

namespace murmr {
namespace {

constexpr double cosineOf30Degrees = std::numbers::sqrt3 / 2;

/// For each member, their gaze at each member.
std::vector<std::vector<IntervalSet>> gazeAtPeople(const Session& session, const Adjustments& adjustments) {
    std::map<QString, std::size_t> byRecordedName;
    for (std::size_t index = 0; const Member& member : session.members) {
        byRecordedName[objectKey(adjustments.recordedNameOf(member.name))] = index++;
    }
    std::vector gaze(session.members.size(), std::vector<IntervalSet>(session.members.size()));
    for (std::size_t looker = 0; looker < gaze.size(); ++looker) {
        for (const ObjectGaze& object : session.members[looker].gaze) {
            if (const auto seen = byRecordedName.find(objectKey(object.object));
                seen != byRecordedName.end()) {
                gaze[looker][seen->second] = object.spans;
            }
        }
    }
    return gaze;
}

/// The pose at a whole second holds until the next.
Regard facing(const Member& looker, const Member& other) {
    Regard regard;
    for (std::int64_t second = 0; second < std::min(std::ssize(looker.headings), std::ssize(other.positions));
         ++second) {
        const Eigen::Vector3d towards = Eigen::Vector3d(other.positions[second].data()) -
                                        Eigen::Vector3d(looker.positions[second].data());
        const double cosine = Eigen::Vector3d(looker.headings[second].data()).dot(towards) / towards.norm();
        const Interval held{atSecond(second), atSecond(second + 1)};
        regard.coverage.append(isKnown(cosine) ? held : Interval{});
        regard.spans.append(cosine >= cosineOf30Degrees ? held : Interval{});
    }
    return regard;
}

} // namespace

bool addRegards(Session& session, const Adjustments& adjustments, bool namedEarlier) {
    const auto gaze = gazeAtPeople(session, adjustments);
    const bool namesPeople = namedEarlier || std::ranges::any_of(gaze, [](const auto& ofOne) {
                                 return !std::ranges::all_of(ofOne, &IntervalSet::isEmpty);
                             });
    const auto regardOf = [&](int looker, int other) {
        return namesPeople ? Regard{gaze[looker][other], session.members[looker].gazeCoverage}
                           : facing(session.members[looker], session.members[other]);
    };
    for (Dyad& dyad : session.dyads) {
        dyad.regards = {regardOf(dyad.pair.a, dyad.pair.b), regardOf(dyad.pair.b, dyad.pair.a)};
    }
    return namesPeople;
}

} // namespace murmr
