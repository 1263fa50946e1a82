#include "core/import/tables/read_table.h"

#include "core/base/text.h"
#include "core/import/limits.h"
#include "core/import/tables/collector.h"
#include "core/import/tables/suggestion.h"
#include "core/import/text/fault_counter.h"
#include "core/recording/object_names.h"

#include <list>

namespace murmr {
namespace {

/// One stream of a profile, split by the people or tiers in its rows.
class StreamReader {
public:
    StreamReader(const Table& table, const Profile& profile, const Binding& binding, Problems& problems)
        : m_fields(table, profile, binding, problems),
          m_isSplit(binding.has(ColumnRole::Person) || binding.has(ColumnRole::Tier)) {
        if (!m_isSplit) {
            m_current =
                m_collectors.emplace(binding.stream().person, collectorFor(m_fields)).first->second.get();
        }
    }

    bool add(const Cells& cells, std::int64_t line) {
        m_fields.moveTo(cells, line);
        if (m_isSplit) {
            chooseCollector();
        }
        return m_current->add(m_fields);
    }

    void finish(FileContent& content) {
        for (const auto& [name, collector] : m_collectors) {
            collector->finish(m_fields, name, content);
        }
    }

private:
    void chooseCollector() {
        std::string spelling(m_fields.text(ColumnRole::Person));
        if (const std::string_view tier = m_fields.text(ColumnRole::Tier); !tier.empty()) {
            spelling.append(spelling.empty() ? "" : ": ").append(tier);
        }
        Collector*& known = m_bySpelling[spelling];
        if (known == nullptr) {
            if (m_bySpelling.size() > mostSpeakers) {
                throw InputError(tooManySpeakersProblem(m_fields.file(), m_fields.line()));
            }
            std::unique_ptr<Collector>& collector =
                m_collectors[checkedName(textOf(spelling), m_fields.file(), m_fields.line())];
            collector = collector ? std::move(collector) : collectorFor(m_fields);
            known = collector.get();
        }
        m_current = known;
    }

    Fields m_fields;
    bool m_isSplit;
    std::map<QString, std::unique_ptr<Collector>> m_collectors;
    std::unordered_map<std::string, Collector*> m_bySpelling;
    Collector* m_current = nullptr;
};

UnreadStream unusableStream(const Profile& profile, const QString& file) {
    switch (profile.unusable) {
    case Unusable::CameraImage:
        return {
            {Text::phrase(
                 "This %1 table places gaze in the wearer's camera image, with neither objects nor a head "
                 "pose, so it cannot be compared between people.")
                 .arg(profile.name),
             Text::phrase("Export the gaze on named areas as time,object."), file},
            StreamKind::Gaze};
    case Unusable::Surface:
        return {
            {Text::phrase("This %1 table does not name its surface, and can hold several recordings at once.")
                 .arg(profile.name),
             Text::phrase(
                 "Save each recording's rows as time,object, with the surface's name where gaze is on it."),
             file},
            StreamKind::Gaze};
    case Unusable::StartStopRows:
        return {{Text::phrase("This %1 table has starts and stops in rows of their own.").arg(profile.name),
                 Text::phrase("Export the aggregated events instead."), file},
                StreamKind::Labelled};
    default:
        return {{Text::phrase("This %1 table has an origin of its own, which drifts.").arg(profile.name),
                 Text::phrase("Use the closed-loop trajectory instead."), file},
                StreamKind::Pose};
    }
}

FileContent withoutProfile(const Table& table, const Job& job) {
    if (table.columns().empty()) {
        return emptyFile(table.path());
    }
    if (const std::optional<StreamKind> kind = plainKindOf(table.name())) {
        if (Problems ignored; table.sample().empty()) {
            // Rows that do not fit the header hide its vector columns, so their error is thrown first.
            table.forEachRow([](const Cells&, std::int64_t) {}, ignored, job);
        }
        throw UnmappedTable(misfitProblem(table, plainProfileOf(*kind)));
    }
    if (const std::optional<StreamKind> kind = apparentKind(table)) {
        return {.unread = UnreadStream{
                    {Text::phrase("The table looks like a stream (%1), but its layout is unknown.")
                         .arg(displayName(*kind)),
                     Text::phrase(
                         "Map its columns in the app, give a profile with --profile, or move it out of the "
                         "session's folder."),
                     table.path(), table.headerLine()},
                    *kind}};
    }
    return passedOver(table.path(),
                      Text::phrase("The file holds no speech, gaze or pose, and was passed over."));
}

} // namespace

ProfileSet::ProfileSet(std::vector<Profile> own) : m_own(std::move(own)) {
    static const QSet<QString> builtInKeys = columnKeysOf(builtInProfiles());
    m_columnKeys = m_own.empty() ? builtInKeys : builtInKeys + columnKeysOf(m_own);
}

const Profile* ProfileSet::profileFor(const Table& table) const {
    for (const std::vector<Profile>* profiles : {&m_own, &builtInProfiles()}) {
        for (const Profile& profile : *profiles) {
            if (isMeantFor(profile, table) &&
                (profile.unusable != Unusable::No || !bindingsOf(profile, table).empty())) {
                return &profile;
            }
        }
    }
    return nullptr;
}

FileContent readTable(const Table& table, const Profile& profile, const Job& job) {
    if (profile.unusable != Unusable::No) {
        return {.unread = unusableStream(profile, table.path())};
    }
    FileContent content;
    std::list<StreamReader> readers;
    for (const Binding& binding : bindingsOf(profile, table)) {
        readers.emplace_back(table, profile, binding, content.problems);
    }
    FaultCounter withoutTime;
    std::int64_t rowCount = 0;
    table.forEachRow(
        [&](const Cells& cells, std::int64_t line) {
            bool hasTime = true;
            for (StreamReader& reader : readers) {
                hasTime = reader.add(cells, line) && hasTime;
            }
            if (!hasTime) {
                withoutTime.add(line);
            }
            ++rowCount;
        },
        content.problems, job);
    withoutTime.report(content.problems, table.path(), Text::phrase("Rows without a time were dropped: %1."),
                       Text::phrase("If they matter, fill it in."));
    if (rowCount > 0 && withoutTime.count() == rowCount) {
        throw InputError({Text::phrase("No row has all of its times."),
                          Text::phrase("Fill them in, or export the table again."), table.path(),
                          table.headerLine() + 1});
    }
    for (StreamReader& reader : readers) {
        reader.finish(content);
    }
    if (rowCount == 0 && content.problems.empty()) {
        content.problems.push_back(
            {Text::phrase("The table has no rows."),
             Text::phrase("If that is a failed export, remove the file, so that the stream counts as "
                          "missing rather than as nothing happening."),
             table.path()});
    }
    return content;
}

FileContent readAnyTable(const Table& table, const ProfileSet& profiles, const Job& job) {
    const Profile* profile = profiles.profileFor(table);
    if (profile == nullptr) {
        return withoutProfile(table, job);
    }
    if (matchesAnyPhrase(table.name(), profile->otherFileWords)) {
        return passedOver(table.path(),
                          Text::phrase("By its name the table tracks something else, and was passed over."),
                          Text::phrase("If it is the head's track, call it pose.csv."));
    }
    return readTable(table, *profile, job);
}

Problem misfitProblem(const Table& table, const Profile& profile) {
    QStringList missing;
    for (const StreamProfile& stream : profile.streams) {
        const QStringList lacking = Binding(stream, table.columns()).missingColumns();
        if (!lacking.isEmpty() && (missing.isEmpty() || lacking.size() < missing.size())) {
            missing = lacking;
        }
    }
    Phrase what = Text::phrase("The table lacks the columns: %1.").arg(missing.join(", "));
    if (table.headerLine() == 0) {
        what = Text::phrase("The table has no header.").then(what);
    } else if (missing.isEmpty()) {
        what = Text::phrase(
            "The columns are not enough for the stream, or are not the stream that the file is named for.");
    }
    return {what,
            Text::phrase(
                "Name the columns in the first row, map them in the app, or give a profile with --profile."),
            table.path(), std::max<std::int64_t>(table.headerLine(), 1)};
}

} // namespace murmr
