#pragma once

#include "core/base/job.h"
#include "core/recording/adjustments.h"
#include "core/recording/recording.h"
#include "core/recording/settings.h"

// A session as the analysis sees it: adjusted, in session time (0 is its start) and on whole seconds.

namespace murmr {

enum class GazeSource { None, Named, Rays, Head };

struct Member {
    QString name;
    IntervalSet speech;
    /// When we know whether the person spoke. Empty without a speech stream.
    IntervalSet speechCoverage;
    /// Without the ignored objects.
    std::vector<ObjectGaze> gaze;
    IntervalSet gazeCoverage;
    GazeSource gazeSource = GazeSource::None;
    /// At the whole seconds 0 … floor(duration), unknown in gaps. Empty without a pose stream.
    std::vector<Vec3> positions;
    /// Where the head points at the same seconds, at unit length. Empty without rotations.
    std::vector<Vec3> headings;
    /// With clocks that lead to session time.
    std::vector<MediaFile> media;
};

/// The whole seconds with a known position.
IntervalSet poseCoverageOf(const Member& member);

/// Two members, by index, with a < b.
struct Pair {
    int a = 0;
    int b = 0;

    auto operator<=>(const Pair&) const = default;
};

/// Every pair of a group, in the order (0, 1), (0, 2), … (1, 2), … that all results follow.
std::vector<Pair> pairsOf(int groupSize);

/// When one person looks at another or, in a session whose gaze names no people, faces them.
struct Regard {
    IntervalSet spans;
    IntervalSet coverage;
};

struct Dyad {
    Pair pair;
    /// Per object, the overlaps of their gaze that last at least min_gaze.
    std::vector<ObjectGaze> jointFixations;
    /// When the gaze of both is known.
    IntervalSet gazeCoverage;
    /// Metres at the whole seconds 0 … floor(duration), unknown in gaps. Empty unless both have a pose.
    std::vector<double> distances;
    /// a's regard for b, and b's for a.
    std::array<Regard, 2> regards;
};

struct Session {
    QString name;
    QString condition;
    /// Where session time 0 lies on the shared clock.
    Time origin{};
    Time duration{};
    /// Sorted by name.
    std::vector<Member> members;
    /// In the order of pairsOf().
    std::vector<Dyad> dyads;
    /// Every track starts at (0, 0, 0), so distances between people may mean nothing.
    bool hasSeparateOrigins = false;
    /// Why the streams cannot be analysed as they stand, such as clocks that disagree.
    std::optional<Problem> obstacle;
    Problems problems;
};

Session prepareSession(const Recording& recording, const Adjustments& adjustments, const Settings& settings,
                       const Job& job = Job());

} // namespace murmr
