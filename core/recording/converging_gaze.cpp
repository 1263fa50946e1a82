#include "core/recording/ray_gaze.h"

#include <Eigen/Core>

#include <algorithm>
#include <map>

namespace murmr {
namespace {

using Eigen::Vector3d;

/// Two rays meet if they pass within this many metres, or this share of their length (3°), of each other.
constexpr double meetingGap = 0.1;
constexpr double meetingGapPerMetre = 0.052;
/// Any nearer, and one person is looking at the other's head.
constexpr double nearestMeeting = 0.25;
constexpr double farthestMeeting = 10;
/// Rays more opposed than this (165°) are two people looking at each other.
constexpr double facingCosine = -0.966;
constexpr double regionRadius = 0.5;

/// Halfway between the rays where they come closest, if they meet there.
std::optional<Vector3d> meetingPoint(const RayStream& first, std::size_t a, const RayStream& second,
                                     std::size_t b) {
    const Vector3d u(first.directions[a].data());
    const Vector3d v(second.directions[b].data());
    const Vector3d between = Vector3d(second.origins[b].data()) - Vector3d(first.origins[a].data());
    const double cosine = u.dot(v);
    const double s = (between.dot(u) - cosine * between.dot(v)) / (1 - cosine * cosine);
    const double t = (cosine * between.dot(u) - between.dot(v)) / (1 - cosine * cosine);
    const auto isInReach = [](double length) {
        return length >= nearestMeeting && length <= farthestMeeting;
    };
    if (!isInReach(s) || !isInReach(t) || cosine < facingCosine) {
        return std::nullopt;
    }
    const Vector3d gap = between + t * v - s * u;
    if (gap.norm() > std::max(meetingGap, meetingGapPerMetre * (s + t) / 2)) {
        return std::nullopt;
    }
    return Vector3d(first.origins[a].data()) + s * u + gap / 2;
}

/// Balls around the points where rays first met. Gaze stays in one until it leaves it, so that jitter
/// does not break a fixation up.
class Regions {
public:
    void add(const Vector3d& point, Interval span) {
        if (m_centres.empty() || !holds(m_current, point)) {
            m_current = oldestAround(point);
        }
        if (m_current == m_centres.size()) {
            m_byCell.emplace(cellOf(point), m_current);
            m_centres.push_back(point);
            const auto text = [&](int axis) { return QString::number(point[axis], 'f', 1); };
            m_gaze.push_back({QStringLiteral("(%1, %2, %3)").arg(text(0), text(1), text(2)), {}});
        }
        m_gaze[m_current].spans.append(span);
    }

    std::vector<ObjectGaze> take() { return std::move(m_gaze); }

private:
    /// A grid cell as wide as a region. Its integer coordinates are doubles, so distant points cannot
    /// overflow them.
    using Cell = std::array<double, 3>;

    static Cell cellOf(const Vector3d& point) {
        const Vector3d cell = (point / (2 * regionRadius)).array().floor();
        return {cell.x(), cell.y(), cell.z()};
    }

    bool holds(std::size_t region, const Vector3d& point) const {
        return (m_centres[region] - point).norm() <= regionRadius;
    }

    /// The number of regions, if none holds the point.
    std::size_t oldestAround(const Vector3d& point) const {
        std::size_t oldest = m_centres.size();
        for (int corner = 0; corner < 8; ++corner) {
            const auto side = [&](int bit) { return (corner & bit) != 0 ? regionRadius : -regionRadius; };
            const auto [first, last] =
                m_byCell.equal_range(cellOf(point + Vector3d(side(1), side(2), side(4))));
            for (auto entry = first; entry != last; ++entry) {
                oldest = holds(entry->second, point) ? std::min(oldest, entry->second) : oldest;
            }
        }
        return oldest;
    }

    std::vector<Vector3d> m_centres;
    std::multimap<Cell, std::size_t> m_byCell;
    std::vector<ObjectGaze> m_gaze;
    std::size_t m_current = 0;
};

} // namespace

std::vector<ObjectGaze> convergingGaze(const RayStream& first, const RayStream& second, const Job& job) {
    Regions regions;
    for (std::size_t a = 0, b = 0; a < first.times.size() && b < second.times.size();) {
        if ((a + b) % 4096 == 0) {
            job.checkpoint();
        }
        const Interval ours = gazeSampleSpan(first.times, a);
        const Interval theirs = gazeSampleSpan(second.times, b);
        if (const Interval both = ours.clippedTo(theirs); !both.isEmpty()) {
            if (const std::optional<Vector3d> point = meetingPoint(first, a, second, b)) {
                regions.add(*point, both);
            }
        }
        ++(ours.end < theirs.end ? a : b);
    }
    return regions.take();
}

} // namespace murmr
