#include "core/import/tables/suggestion.h"

#include "core/import/tables/column_guess.h"
#include "core/import/tables/time_unit.h"
#include "core/recording/object_names.h"

#include <algorithm>

namespace murmr {
namespace {

StreamProfile withOwnNames(const Binding& binding, const Table& table) {
    StreamProfile stream = binding.stream();
    stream.columns.clear();
    stream.optionalColumns.clear();
    for (const ColumnRole role : rolesOf(stream.kind)) {
        const bool isQuaternion = role >= ColumnRole::QuaternionX && role <= ColumnRole::QuaternionW;
        const bool isEuler = role >= ColumnRole::EulerX && role <= ColumnRole::EulerZ;
        const bool isUnused = binding.hasAll(ColumnRole::QuaternionX, 4) ? isEuler : isQuaternion;
        if (binding.has(role) && !isUnused) {
            stream.columns[role] = QStringList{table.columns()[binding.columnOf(role)].name};
        }
    }
    return stream;
}

} // namespace

const Profile& plainProfileOf(StreamKind kind) {
    return *std::ranges::find_if(builtInProfiles(), [&](const Profile& profile) {
        return !profile.fileWords.isEmpty() && profile.streams.front().kind == kind;
    });
}

std::optional<StreamKind> apparentKind(const Table& table) {
    const QString& name = table.name();
    const std::vector<StreamProfile> streams = guessStreams(table);
    if (streams.empty() || table.sample().size() < 2) {
        // A long numeric table in a file named for a stream counts as that stream, whatever its columns.
        for (const StreamKind kind : {StreamKind::Gaze, StreamKind::Speech, StreamKind::Pose}) {
            const Profile& plain = plainProfileOf(kind);
            if (table.sample().size() >= 20 && table.columns().size() > 1 &&
                matchesAnyPhrase(name, plain.fileWords) && !matchesAnyPhrase(name, plain.otherFileWords) &&
                holdsTimes(table, 0)) {
                return kind;
            }
        }
        return std::nullopt;
    }
    const StreamProfile& stream = streams.front();
    const bool isSomethingElse =
        stream.kind == StreamKind::Pose
            ? matchesAnyPhrase(name, plainProfileOf(StreamKind::Pose).otherFileWords)
            : matchesAnyPhrase(name, {"phase", "phases", "trial", "trials", "task", "tasks", "blink",
                                      "blinks", "saccades", "events", "breaks", "questionnaire", "survey",
                                      "notes", "results", "interactions"});
    // Questionnaire results also have start and end columns, but many other columns besides.
    const bool isForm = stream.kind == StreamKind::Speech && table.columns().size() > 8;
    return isSomethingElse || isForm ? std::nullopt : std::optional(stream.kind);
}

Profile suggestProfile(const Table& table, const Profile* known) {
    Profile profile = known != nullptr ? *known : Profile();
    profile.streams.clear();
    profile.unusable = Unusable::No;
    for (const Binding& binding : known != nullptr ? bindingsOf(*known, table) : std::vector<Binding>()) {
        profile.streams.push_back(withOwnNames(binding, table));
    }
    if (profile.streams.empty()) {
        profile.streams = guessStreams(table);
    }
    if (profile.streams.empty()) {
        profile.streams.push_back({plainKindOf(table.name()).value_or(StreamKind::Pose)});
    }
    profile.name = table.name();
    profile.signature.clear();
    for (const Column& column : table.columns()) {
        profile.signature << column.name;
    }
    const Binding first(profile.streams.front(), table.columns());
    const int timeColumn = first.columnOf(first.hasIntervals() ? ColumnRole::Start : ColumnRole::Stamp);
    if (profile.timeUnit == TimeUnit::Unstated && timeColumn >= 0) {
        const TimeUnit named = table.columns()[timeColumn].timeUnit;
        profile.timeUnit = named != TimeUnit::Unstated ? named : likeliestUnit(table, first);
    }
    return profile;
}

} // namespace murmr
