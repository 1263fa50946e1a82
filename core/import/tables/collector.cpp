#include "core/import/tables/collector.h"

#include "core/base/text.h"
#include "core/import/streams/interval_rows.h"
#include "core/import/streams/sample_rows.h"
#include "core/import/streams/tier.h"
#include "core/import/text/number.h"

namespace murmr {
namespace {

std::string_view objectIn(const Fields& row) {
    const std::string_view area = row.text(ColumnRole::AreaOfInterest);
    return isMissingValue(area) ? row.text(ColumnRole::Object) : area;
}

template <typename Stream>
void addTrack(std::optional<Stream> stream, const QString& name, FileContent& content) {
    if (stream) {
        content.tracks.push_back({name, std::move(*stream)});
    }
}

class IntervalCollector : public Collector {
public:
    explicit IntervalCollector(const Fields& fields)
        : m_rows(fields.file()), m_isGaze(fields.binding().stream().kind == StreamKind::Gaze) {}

    bool add(Fields& row) override {
        const std::optional<Interval> span = row.interval();
        const std::string_view text = row.text(ColumnRole::Object);
        if (!m_isGaze && !text.empty() && namesSilence(textOf(text))) {
            m_pauses.add(row.line());
        } else if (span && row.isValid()) {
            m_rows.add(*span, row.line(), m_isGaze ? objectIn(row) : std::string_view());
        }
        return span.has_value();
    }

    void finish(const Fields& fields, const QString& name, FileContent& content) override {
        if (m_isGaze) {
            content.tracks.push_back({name, m_rows.gaze(fields.source(), content.problems)});
        } else {
            content.tracks.push_back({name, m_rows.speech(fields.source(), content.problems)});
            reportPauses(m_pauses, fields.file(), content.problems);
            content.hasAllSpeech = fields.binding().has(ColumnRole::Person);
        }
    }

private:
    IntervalRows m_rows;
    bool m_isGaze;
    FaultCounter m_pauses;
};

class LabelCollector : public Collector {
public:
    bool add(Fields& row) override {
        const std::optional<Interval> span = row.interval();
        if (span && span->start != span->end) {
            const std::string_view object = row.text(ColumnRole::Object);
            const std::string_view text = object.empty() ? row.text(ColumnRole::Tier) : object;
            m_tier.labels.push_back({*span, textOf(text), row.line()});
        }
        return span.has_value();
    }

    void finish(const Fields& /*fields*/, const QString& name, FileContent& content) override {
        content.tracks.push_back({name, std::move(m_tier)});
    }

private:
    Tier m_tier;
};

class GazeSampleCollector : public Collector {
public:
    explicit GazeSampleCollector(const QString& file) : m_rows(file) {}

    bool add(Fields& row) override {
        const std::optional<Time> time = row.time();
        if (time && row.isValid()) {
            m_rows.add(*time, row.line(), objectIn(row));
        } else if (time) {
            m_rows.addLost(*time, row.line());
        }
        return time.has_value();
    }

    void finish(const Fields& fields, const QString& name, FileContent& content) override {
        addTrack(m_rows.finish(fields.source(), content.problems), name, content);
    }

private:
    GazeSampleRows m_rows;
};

class RayCollector : public Collector {
public:
    explicit RayCollector(bool isHeadRelative) : m_rows(isHeadRelative) {}

    bool add(Fields& row) override {
        const std::optional<Time> time = row.time();
        if (time && row.isValid()) {
            m_rows.add(*time, row.line(), row.vector(ColumnRole::OriginX), row.rayDirection());
        } else if (time) {
            m_rows.add(*time, row.line(), unknownPosition, unknownPosition);
        }
        return time.has_value();
    }

    void finish(const Fields& fields, const QString& name, FileContent& content) override {
        addTrack(m_rows.finish(fields.source(), content.problems), name, content);
    }

private:
    RayRows m_rows;
};

bool isMostlyUpright(const std::vector<Rotation>& rotations) {
    // The height of the head's up axis is 1 − 2(x² + z²).
    const auto isUpright = [](const Rotation& turn) { return turn[0] * turn[0] + turn[2] * turn[2] < 0.25F; };
    return 2 * std::ranges::count_if(rotations, isUpright) >= std::ssize(rotations);
}

class PoseCollector : public Collector {
public:
    bool add(Fields& row) override {
        const std::optional<Time> time = row.time();
        if (time) {
            const Vec3 position = row.isValid() ? row.vector(ColumnRole::PositionX) : unknownPosition;
            m_rows.add(*time, row.line(), position, row.rotation());
        }
        return time.has_value();
    }

    void finish(const Fields& fields, const QString& name, FileContent& content) override {
        std::optional<PoseStream> pose = m_rows.finish(fields.source(), content.problems);
        if (pose && fields.hasDoubtfulAngles() && pose->times.back() - pose->times.front() > 15s) {
            pose->rotations.clear();
            content.problems.push_back(
                {Text::phrase(
                     "The head's rotation was left out: its angles are so small that they may be radians, "
                     "or a quaternion without its w."),
                 Text::phrase("End the columns' names in their unit, as in yaw_deg or yaw_rad."),
                 fields.file()});
        }
        if (pose && pose->rotations.empty() && fields.binding().hasAll(ColumnRole::QuaternionX) &&
            !fields.binding().has(ColumnRole::QuaternionW) && !fields.binding().has(ColumnRole::EulerX)) {
            content.problems.push_back(
                {Text::phrase("The head's rotation was left out: its quaternion has no w."),
                 Text::phrase("Log all four of its parts."), fields.file()});
        }
        if (pose && fields.binding().stream().faceAxes && !isMostlyUpright(pose->rotations)) {
            pose->rotations.clear();
            content.problems.push_back(
                {Text::phrase(
                     "The head's rotation was left out: by the profile the head would mostly lie on its "
                     "side."),
                 Text::phrase(
                     "For this model of headset, give a profile with its “face_forward” and “face_up”."),
                 fields.file()});
        }
        addTrack(std::move(pose), name, content);
    }

private:
    PoseRows m_rows;
};

} // namespace

std::unique_ptr<Collector> collectorFor(const Fields& fields) {
    const StreamProfile& stream = fields.binding().stream();
    switch (stream.kind) {
    case StreamKind::Rays:
        return std::make_unique<RayCollector>(stream.isHeadRelative);
    case StreamKind::Pose:
        return std::make_unique<PoseCollector>();
    case StreamKind::Objects:
        return objectCollector(fields.file());
    case StreamKind::Labelled:
        return std::make_unique<LabelCollector>();
    default:
        if (fields.binding().hasIntervals()) {
            return std::make_unique<IntervalCollector>(fields);
        }
        return std::make_unique<GazeSampleCollector>(fields.file());
    }
}

} // namespace murmr
