#include "core/import/streams/track_text.h"

#include "core/base/text.h"

#include <algorithm>

namespace murmr {
namespace {

QStringList cellsOf(const Vec3& vector) {
    QStringList cells;
    for (const double part : vector) {
        cells << (isKnown(part) ? QString::number(part, 'f', 3) : QString());
    }
    return cells;
}

QStringList namesOf(ColumnRole first) {
    return {displayName(first), displayName(partOf(first, 1)), displayName(partOf(first, 2))};
}

/// Any stream as rows in rising time.
struct StreamView {
    StreamKind kind = StreamKind::Speech;
    std::size_t size = 0;
    Interval span;
    TextRows text;
};

StreamView viewOfLabels(StreamKind kind, std::vector<Label> labels, std::size_t count) {
    std::ranges::stable_sort(labels, {}, [](const Label& label) { return label.span.start; });
    StreamView view{kind, labels.size(), labels.empty() ? Interval() : labels.front().span};
    view.text.header = QStringList{displayName(ColumnRole::Start), displayName(ColumnRole::End),
                                   displayName(ColumnRole::Object)};
    view.text.header.resize(kind == StreamKind::Speech ? 2 : 3);
    for (const Label& label : labels) {
        view.span.end = std::max(view.span.end, label.span.end);
        if (view.text.rows.size() < count) {
            const QStringList row{secondsText(label.span.start), secondsText(label.span.end), label.text};
            view.text.rows.push_back(row.first(view.text.header.size()));
        }
    }
    return view;
}

StreamView viewOfStream(const SpeechStream& speech, std::size_t count) {
    std::vector<Label> labels;
    for (const Interval span : speech.segments) {
        labels.push_back({span});
    }
    return viewOfLabels(StreamKind::Speech, std::move(labels), count);
}

StreamView viewOfStream(const GazeStream& gaze, std::size_t count) {
    std::vector<Label> labels;
    for (const ObjectGaze& object : gaze.objects) {
        for (const Interval span : object.spans) {
            labels.push_back({span, object.object});
        }
    }
    return viewOfLabels(StreamKind::Gaze, std::move(labels), count);
}

StreamView viewOfStream(const Tier& tier, std::size_t count) {
    return viewOfLabels(StreamKind::Labelled, tier.labels, count);
}

using VectorColumn = std::pair<ColumnRole, const std::vector<Vec3>*>;

StreamView viewOfSamples(StreamKind kind, const std::vector<Time>& times,
                         std::initializer_list<VectorColumn> columns, std::size_t count) {
    StreamView view{kind, times.size(), {times.front(), times.back()}, {{displayName(ColumnRole::Stamp)}}};
    for (std::size_t row = 0; row < std::min(count, times.size()); ++row) {
        view.text.rows.push_back({secondsText(times[row])});
    }
    for (const auto& [role, values] : columns) {
        view.text.header << namesOf(role);
        for (std::size_t row = 0; row < view.text.rows.size(); ++row) {
            view.text.rows[row] << cellsOf((*values)[row]);
        }
    }
    return view;
}

StreamView viewOfStream(const RayStream& rays, std::size_t count) {
    return viewOfSamples(StreamKind::Rays, rays.times,
                         {{ColumnRole::OriginX, &rays.origins}, {ColumnRole::DirectionX, &rays.directions}},
                         count);
}

StreamView viewOfStream(const PoseStream& pose, std::size_t count) {
    return viewOfSamples(StreamKind::Pose, pose.times, {{ColumnRole::PositionX, &pose.positions}}, count);
}

StreamView viewOfTrack(const Track& track, std::size_t count) {
    return std::visit([&](const auto& stream) { return viewOfStream(stream, count); }, track.stream);
}

} // namespace

QString summaryOf(const Track& track) {
    const StreamView view = viewOfTrack(track, 0);
    const QString kind = displayName(view.kind).text();
    return Text::tr("%1: %2 entries over %3, from %4 s")
        .arg(track.name.isEmpty() ? kind : Text::tr("%1 of %2", "a stream of a person").arg(kind, track.name),
             QString::number(view.size), clockText(view.span.length()), secondsText(view.span.start));
}

TextRows firstRowsOf(const Track& track, std::size_t count) {
    return viewOfTrack(track, count).text;
}

TextRows firstRowsOf(const std::vector<SceneObject>& objects, std::size_t count) {
    TextRows text{QStringList{displayName(ColumnRole::Object)} + namesOf(ColumnRole::PositionX) +
                  namesOf(ColumnRole::HalfSizeX)};
    for (std::size_t index = 0; index < std::min(count, objects.size()); ++index) {
        const Placement& first = objects[index].placements.front();
        text.rows.push_back(QStringList{objects[index].name} + cellsOf(first.centre) +
                            cellsOf(first.halfSize));
    }
    return text;
}

} // namespace murmr
