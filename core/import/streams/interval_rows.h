#pragma once

#include "core/import/streams/object_index.h"
#include "core/import/streams/stamps.h"
#include "core/import/streams/stream_source.h"
#include "core/recording/recording.h"

namespace murmr {

/// Collects one person's intervals of speech, or of gaze on objects.
class IntervalRows {
public:
    explicit IntervalRows(const QString& file) : m_objects(file) {}

    void add(Interval span, std::int64_t line, std::string_view object = {});

    /// Both report one problem for each kind of fault, and throw InputError for a doubtful unit or a clock
    /// that restarts.
    SpeechStream speech(const StreamSource& source, Problems& problems) const;
    GazeStream gaze(const StreamSource& source, Problems& problems) const;

private:
    /// One set per object, followed by the set of the intervals without an object.
    std::vector<IntervalSet> merged(const StreamSource& source, Problems& problems) const;
    void checkUnit(const QString& file) const;

    ObjectIndex m_objects;
    Stamps m_starts;
    std::vector<Interval> m_spans;
    std::vector<int> m_objectOfRow;
    FaultCounter m_withoutLength;
};

} // namespace murmr
