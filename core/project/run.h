#pragma once

#include "core/structure/structure.h"
#include "core/temporal/patterns.h"

#include <QDateTime>

namespace murmr {

enum class RecordingId : std::int64_t {};
enum class RunId : std::int64_t {};

/// A stored recording, and what the user says about it. Together with the settings, it fixes a Session.
struct SessionEntry {
    RecordingId recording{};
    /// The folder's name.
    QString folderName;
    Adjustments adjustments;

    QString name() const { return adjustments.name.isEmpty() ? folderName : adjustments.name; }
    bool operator==(const SessionEntry&) const = default;
};

/// What a reader of a channel must be told wherever it is shown.
struct Caveats {
    bool hasSeparateOrigins = false;
    bool usesHeadAsGaze = false;

    /// Those that concern the channel.
    Caveats of(Channel channel) const;
    /// As sentences, and as words for a table. Empty where there are none.
    QString text() const;
    QString keys() const;
};

struct SessionResult {
    SessionEntry entry;
    /// Sorted; graphs and pairs index into them.
    QStringList people;
    Caveats caveats;
    Structure structure;
    /// Where session time 0 lies on the shared clock.
    Time origin{};

    Time duration() const { return structure.spans.at(wholeSession).end; }
};

/// The result of one analysis. It never changes once it is shared, so threads and views read it freely.
struct Run {
    QDateTime created;
    QString programVersion;
    Settings settings;
    /// All that the project held then, with the sessions that were excluded or could not be analysed.
    std::vector<SessionEntry> input;
    std::vector<SessionResult> sessions;
    /// Unset after an analysis of structure only.
    std::optional<Patterns> patterns;
    Problems problems;

    /// For each pattern that the user has named, the name that it came with.
    std::map<int, QString> automaticNames;
    /// Set when it is stored.
    RunId id{};

    /// An empty name returns to the automatic one.
    void namePattern(int cluster, const QString& name);
    /// A network gives whole windows a pattern. Its episodes join the ownStretchOf() of neighbours that
    /// agree.
    void addWindowEpisodes();
    /// The pattern windows of one session, by pair and then window. Empty without patterns.
    std::span<const PatternWindow> windowsOf(std::size_t session) const;
};

/// A sentence or two on what the run found.
QString summaryOf(const Run& run);

} // namespace murmr
