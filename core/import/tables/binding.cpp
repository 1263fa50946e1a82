#include "core/import/tables/binding.h"

#include "core/recording/object_names.h"

#include <QFileInfo>
#include <QHash>

#include <algorithm>
#include <span>

namespace murmr {
namespace {

/// Profiles name the same few hundred columns for every file.
const QString& cachedKeyOf(const QString& name) {
    thread_local QHash<QString, QString> keys;
    auto found = keys.find(name);
    return found != keys.end() ? *found : *keys.insert(name, columnNamed(name).key);
}

int findColumn(const QStringList& names, const std::vector<Column>& columns) {
    for (const QString& name : names) {
        auto found = std::ranges::find(columns, name, &Column::name);
        if (found == columns.end()) {
            found = std::ranges::find(columns, cachedKeyOf(name), &Column::key);
        }
        if (found != columns.end()) {
            return static_cast<int>(found - columns.begin());
        }
    }
    return -1;
}

bool canFill(StreamKind kind, StreamKind plainKind) {
    return kind == plainKind || (kind == StreamKind::Rays && plainKind == StreamKind::Gaze) ||
           (kind == StreamKind::Labelled &&
            (plainKind == StreamKind::Gaze || plainKind == StreamKind::Speech));
}

} // namespace

Binding::Binding(const StreamProfile& stream, const std::vector<Column>& columns) : m_stream(&stream) {
    m_columns.fill(-1);
    for (const auto& [role, names] : stream.optionalColumns) {
        m_columns[static_cast<std::size_t>(role)] = findColumn(names, columns);
    }
    for (const auto& [role, names] : stream.columns) {
        m_columns[static_cast<std::size_t>(role)] = findColumn(names, columns);
        if (!has(role) && !names.isEmpty()) {
            m_missing << names.front();
        }
    }
}

bool Binding::hasAll(ColumnRole first, int count) const {
    return std::ranges::none_of(std::span(m_columns).subspan(static_cast<std::size_t>(first), count),
                                [](int column) { return column < 0; });
}

bool Binding::hasIntervals() const {
    return has(ColumnRole::Start) && (has(ColumnRole::End) || has(ColumnRole::Duration));
}

bool Binding::isComplete() const {
    using enum ColumnRole;
    if (!m_missing.isEmpty()) {
        return false;
    }
    switch (m_stream->kind) {
    case StreamKind::Gaze:
        return has(Object) && (has(Stamp) || hasIntervals());
    case StreamKind::Rays:
        return has(Stamp) && (hasAll(DirectionX) || (has(Yaw) && has(Pitch))) &&
               (hasAll(OriginX) || m_stream->isHeadRelative);
    case StreamKind::Pose:
        // A floor plan has only two axes.
        return has(Stamp) && has(PositionX) && (has(PositionY) || has(PositionZ));
    case StreamKind::Objects:
        return has(Object) &&
               (hasAll(MinX, 6) ||
                (hasAll(PositionX) && (has(Radius) || has(Size) || hasAll(SizeX) || hasAll(HalfSizeX))));
    default:
        return hasIntervals();
    }
}

QSet<QString> columnKeysOf(const std::vector<Profile>& profiles) {
    QStringList names;
    for (const Profile& profile : profiles) {
        names << profile.signature;
        for (const StreamProfile& stream : profile.streams) {
            for (const ColumnNames* columns : {&stream.columns, &stream.optionalColumns}) {
                for (const auto& [role, spellings] : *columns) {
                    names << spellings;
                }
            }
        }
    }
    QSet<QString> keys;
    for (const QString& name : names) {
        keys.insert(cachedKeyOf(name));
    }
    return keys;
}

std::optional<StreamKind> plainKindOf(const QString& path) {
    static const QHash<QString, std::optional<StreamKind>> kinds{{"speech", StreamKind::Speech},
                                                                 {"gaze", StreamKind::Gaze},
                                                                 {"pose", StreamKind::Pose},
                                                                 {"objects", StreamKind::Objects}};
    return kinds.value(QFileInfo(path).baseName().trimmed().toLower());
}

bool isMeantFor(const Profile& profile, const Table& table) {
    return std::ranges::all_of(
               profile.signature,
               [&](const QString& name) { return findColumn({name}, table.columns()) >= 0; }) &&
           (profile.fileWords.isEmpty() || matchesAnyPhrase(table.name(), profile.fileWords));
}

std::vector<Binding> bindingsOf(const Profile& profile, const Table& table) {
    std::vector<Binding> bindings;
    const auto isBound = [&](StreamKind kind, const QString& person) {
        return std::ranges::any_of(bindings, [&](const Binding& binding) {
            return binding.stream().kind == kind && binding.stream().person == person;
        });
    };
    for (const StreamProfile& stream : profile.streams) {
        // Streams of one kind and person are alternatives.
        if (const Binding binding(stream, table.columns());
            binding.isComplete() && !isBound(stream.kind, stream.person)) {
            bindings.push_back(binding);
        }
    }
    // A profile for `start,end` must not turn gaze.csv into speech.
    const std::optional<StreamKind> plainKind = plainKindOf(table.name());
    const auto fills = [&](const Binding& binding) { return canFill(binding.stream().kind, *plainKind); };
    if (plainKind && std::ranges::none_of(bindings, fills)) {
        bindings.clear();
    }
    return bindings;
}

} // namespace murmr
