#pragma once

#include "core/import/streams/object_index.h"
#include "core/import/streams/stamps.h"
#include "core/import/streams/stream_source.h"
#include "core/recording/recording.h"

// Collectors of one person's samples. finish() sorts them and reports one problem for each kind of fault. It
// throws InputError for a doubtful unit or a clock that restarts, and gives nothing if no sample was valid.

namespace murmr {

class GazeSampleRows {
public:
    explicit GazeSampleRows(const QString& file) : m_objects(file) {}

    void add(Time time, std::int64_t line, std::string_view object);
    void addLost(Time time, std::int64_t line);
    std::optional<GazeStream> finish(const StreamSource& source, Problems& problems);

private:
    ObjectIndex m_objects;
    Stamps m_stamps;
    std::vector<int> m_objectOfRow;
    FaultCounter m_lost;
};

class RayRows {
public:
    explicit RayRows(bool isHeadRelative) : m_rays{.isHeadRelative = isHeadRelative} {}

    /// A ray with an unknown part, or without length, is lost tracking.
    void add(Time time, std::int64_t line, const Vec3& origin, const Vec3& direction);
    std::optional<RayStream> finish(const StreamSource& source, Problems& problems);

private:
    Stamps m_stamps;
    RayStream m_rays;
    FaultCounter m_lost;
};

class PoseRows {
public:
    /// A position with an unknown part is lost tracking. Either every row has a rotation, or none.
    void add(Time time, std::int64_t line, const Vec3& position, const std::optional<Rotation>& rotation);
    std::optional<PoseStream> finish(const StreamSource& source, Problems& problems);

private:
    void dropRunsOfZeros(const std::vector<Time>& times);
    PoseStream takeAveraged(std::vector<Time> times, FaultCounter& repeats);

    Stamps m_stamps;
    std::vector<std::int64_t> m_lines;
    std::vector<Vec3> m_positions;
    std::vector<Rotation> m_rotations;
};

} // namespace murmr
