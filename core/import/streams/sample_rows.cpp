#include "core/import/streams/sample_rows.h"

#include "core/base/text.h"
#include "core/import/streams/sample_checks.h"
#include "core/import/streams/unit_length.h"
#include "core/recording/ray_gaze.h"

#include <Eigen/Core>

namespace murmr {
namespace {

constexpr int lostObject = ObjectIndex::nothing - 1;
/// Farther out than this are only values that stand for "none", such as the largest float.
constexpr double farthestMetres = 1e7;

bool isPlace(const Vec3& place) {
    return std::ranges::all_of(place, [](double part) { return std::abs(part) < farthestMetres; });
}

void reportLongGaps(const std::vector<Time>& times, const QString& file, Problems& problems) {
    int count = 0;
    Interval longest;
    for (std::size_t row = 1; row < times.size(); ++row) {
        const Interval gap{times[row - 1], times[row]};
        count += gap.length() > 1min ? 1 : 0;
        longest = gap.length() > longest.length() ? gap : longest;
    }
    if (count > 0) {
        problems.push_back(
            {Text::phrase("Jumps in time of over a minute are gaps: %1. The longest is %2 s, after %3 s.")
                 .arg(QString::number(count), secondsText(longest.length()), secondsText(longest.start)),
             {},
             file});
    }
}

} // namespace

void GazeSampleRows::add(Time time, std::int64_t line, std::string_view object) {
    m_objectOfRow.push_back(m_objects.numberOf(object, line));
    m_stamps.add(time, line);
}

void GazeSampleRows::addLost(Time time, std::int64_t line) {
    m_objectOfRow.push_back(lostObject);
    m_stamps.add(time, line);
    m_lost.add(line);
}

std::optional<GazeStream> GazeSampleRows::finish(const StreamSource& source, Problems& problems) {
    if (!reportLostSamples(m_lost, m_objectOfRow.size(), source.file, problems)) {
        return std::nullopt;
    }
    auto [times, order] = sortSamples(m_stamps, source, problems);
    reorder(m_objectOfRow, order);
    spreadWithinSeconds(times, source.file, problems);
    GazeStream gaze{.isSampled = true};
    for (const QString& name : m_objects.names()) {
        gaze.objects.push_back({name, {}});
    }
    for (std::size_t row = 0; row < times.size(); ++row) {
        const int object = m_objectOfRow[row];
        const Interval span = gazeSampleSpan(times, row);
        if (object != lostObject) {
            gaze.tracked.append(span);
        }
        if (object >= 0) {
            gaze.objects[object].spans.append(span);
        }
    }
    if (!gaze.tracked.isEmpty() && m_objectOfRow.back() != lostObject) {
        // The last sample has no duration, but the session must still extend to its time.
        gaze.tracked.append({times.back() - 1us, times.back()});
    }
    std::erase_if(gaze.objects, [](const ObjectGaze& object) { return object.spans.isEmpty(); });
    return gaze;
}

void RayRows::add(Time time, std::int64_t line, const Vec3& origin, const Vec3& direction) {
    const auto& [x, y, z] = direction;
    const double length = std::sqrt(x * x + y * y + z * z);
    const bool isTracked = isPlace(origin) && isUsableLength(length);
    if (!isTracked) {
        m_lost.add(line);
    }
    m_stamps.add(time, line);
    m_rays.origins.push_back(isTracked ? origin : unknownPosition);
    m_rays.directions.push_back(isTracked ? Vec3{x / length, y / length, z / length} : unknownPosition);
}

std::optional<RayStream> RayRows::finish(const StreamSource& source, Problems& problems) {
    if (!reportLostSamples(m_lost, m_rays.origins.size(), source.file, problems)) {
        return std::nullopt;
    }
    auto [times, order] = sortSamples(m_stamps, source, problems);
    checkLengthUnit(m_rays.origins, source);
    spreadWithinSeconds(times, source.file, problems);
    m_rays.times = std::move(times);
    reorder(m_rays.origins, order);
    reorder(m_rays.directions, order);
    return std::move(m_rays);
}

void PoseRows::add(Time time, std::int64_t line, const Vec3& position,
                   const std::optional<Rotation>& rotation) {
    m_stamps.add(time, line);
    m_lines.push_back(line);
    m_positions.push_back(isPlace(position) ? position : unknownPosition);
    if (rotation) {
        m_rotations.push_back(*rotation);
    }
}

void PoseRows::dropRunsOfZeros(const std::vector<Time>& times) {
    const auto begin = m_positions.begin();
    const auto end = m_positions.end();
    for (auto runStart = std::find(begin, end, Vec3{}); runStart != end;) {
        const auto runEnd = std::find_if(runStart, end, [](const Vec3& place) { return place != Vec3{}; });
        // A single sample at the origin is kept, because many tracks really start there.
        if (times[runEnd - 1 - begin] > times[runStart - begin]) {
            std::fill(runStart, runEnd, unknownPosition);
        }
        runStart = std::find(runEnd, end, Vec3{});
    }
}

PoseStream PoseRows::takeAveraged(std::vector<Time> times, FaultCounter& repeats) {
    const bool hasRotations = !m_rotations.empty();
    std::size_t kept = 0;
    int count = 0;
    for (std::size_t row = 0; row < times.size(); ++row) {
        if (!isKnown(m_positions[row][0])) {
            continue;
        }
        if (kept == 0 || times[kept - 1] != times[row]) {
            count = 1;
            times[kept] = times[row];
            m_positions[kept] = m_positions[row];
            if (hasRotations) {
                m_rotations[kept] = m_rotations[row];
            }
            ++kept;
            continue;
        }
        repeats.add(m_lines[row]);
        ++count;
        Eigen::Map<Eigen::Vector3d> position(m_positions[kept - 1].data());
        position += (Eigen::Vector3d(m_positions[row].data()) - position) / count;
        if (hasRotations && isKnown(m_rotations[row][0])) {
            Eigen::Map<Eigen::Vector4f> mean(m_rotations[kept - 1].data());
            const Eigen::Vector4f next(m_rotations[row].data());
            // q and −q are one rotation.
            const float weight = std::copysign(static_cast<float>(count - 1), mean.dot(next));
            mean = isKnown(mean.x()) ? (weight * mean + next).normalized() : next;
        }
    }
    times.resize(kept);
    m_positions.resize(kept);
    m_rotations.resize(hasRotations ? kept : 0);
    return {std::move(times), std::move(m_positions), std::move(m_rotations)};
}

std::optional<PoseStream> PoseRows::finish(const StreamSource& source, Problems& problems) {
    auto [times, order] = sortSamples(m_stamps, source, problems);
    reorder(m_lines, order);
    reorder(m_positions, order);
    reorder(m_rotations, order);
    dropRunsOfZeros(times);
    FaultCounter lost;
    for (std::size_t row = 0; row < times.size(); ++row) {
        if (!isKnown(m_positions[row][0])) {
            lost.add(m_lines[row]);
        }
    }
    if (!reportLostSamples(lost, times.size(), source.file, problems)) {
        return std::nullopt;
    }
    checkLengthUnit(m_positions, source);
    if (std::ranges::none_of(m_rotations, [](const Rotation& rotation) { return isKnown(rotation[0]); })) {
        m_rotations.clear();
    }
    FaultCounter repeats;
    PoseStream pose = takeAveraged(std::move(times), repeats);
    repeats.report(problems, source.file, Text::phrase("Rows that repeat a time stamp were averaged: %1."));
    reportLongGaps(pose.times, source.file, problems);
    return pose;
}

} // namespace murmr
