#include "widgets/study/clocks_table.h"

#include "core/base/text.h"
#include "core/recording/alignment.h"
#include "widgets/common/field_table.h"

#include <QTableView>

namespace murmr {
namespace {

/// A person's tables, or one of their files.
struct ClockRow {
    QString person;
    PersonAdjustments adjustments;
    std::optional<MediaFile> file;
    std::optional<Time> firstTime;
    bool hasSound = false;

    Clock clock() const { return file ? file->clock : adjustments.tableClock; }
};

using ClockRows = std::vector<ClockRow>;

ClockRows clockRowsOf(const StudyState& state) {
    ClockRows rows;
    if (state.overview() == nullptr) {
        return rows;
    }
    for (const PersonOverview& person : state.overview()->people) {
        const PersonAdjustments& own = state.entry()->adjustments.of(person.folderName);
        if (person.firstTableTime && !own.isExcluded) {
            rows.push_back({person.folderName, own, std::nullopt, person.firstTableTime, person.hasSound});
        }
        for (const MediaFile& file : person.media) {
            rows.push_back({person.folderName, own, adjustedMedia(file, own)});
        }
    }
    return rows;
}

/// An empty cell returns to the clock that was found.
template <typename Change>
void editClock(StudyState& state, const ClockRow& row, const QString& text, double largest, Change change) {
    std::optional<Clock> clock;
    if (const auto number = typedNumber(text, largest)) {
        change(clock.emplace(row.clock()), *number);
    } else if (!text.isEmpty()) {
        return;
    }
    if (row.file) {
        setMediaClock(state, row.person, *row.file, clock);
    } else {
        state.adjustPerson(row.person, Text::tr("Set a clock"),
                           [&](PersonAdjustments& person) { person.tableClock = clock.value_or(Clock{}); });
    }
}

QString clockSource(const ClockRow& row) {
    const ClockMethod ofTables = row.clock() == Clock{} ? ClockMethod::None : ClockMethod::Manual;
    return std::array{Text::tr("As recorded"), Text::tr("Shared sound"), Text::tr("By hand")}.at(
        static_cast<int>(row.file ? row.file->clockMethod : ofTables));
}

std::vector<FieldTable::Column> clockColumns(StudyState& state,
                                             const std::shared_ptr<const ClockRows>& rows) {
    const QString help = Text::tr("Double-click to set; clear the cell to return to what was found");
    return {
        {Text::tr("Person"),
         {},
         [&state, rows](int row) { return state.entry()->adjustments.nameOf(rows->at(row).person); }},
        {Text::tr("Stream"),
         {},
         [rows](int row) {
             const ClockRow& shown = rows->at(row);
             return shown.file ? shown.file->name()
                               : Text::tr("Tables, from %1 s").arg(numberText(toSeconds(*shown.firstTime)));
         }},
        {Text::tr("Offset (s)"), help, [rows](int row) { return toSeconds(rows->at(row).clock().offset); },
         [&state, rows](int row, const QVariant& text) {
             editClock(state, ClockRow(rows->at(row)), text.toString(), latestClockSeconds,
                       [](Clock& clock, double seconds) { clock.offset = fromSeconds(seconds); });
         }},
        {Text::tr("Drift (ppm)"), help,
         [rows](int row) { return std::round(rows->at(row).clock().driftPpm * 100) / 100; },
         [&state, rows](int row, const QVariant& text) {
             editClock(state, ClockRow(rows->at(row)), text.toString(), largestDriftPpm,
                       [](Clock& clock, double ppm) { clock.driftPpm = ppm; });
         }},
        {Text::tr("Source"), {}, [rows](int row) { return clockSource(rows->at(row)); }},
        {Text::tr("Moves with sound"),
         Text::tr("The tables were stamped by the same clock as the person's sound file"),
         [rows](int row) {
             return rows->at(row).hasSound ? rows->at(row).adjustments.tablesFollowSound : QVariant();
         },
         [&state, rows](int row, const QVariant& follows) {
             state.adjustPerson(
                 QString(rows->at(row).person), Text::tr("Tie tables to sound"),
                 [&](PersonAdjustments& person) { person.tablesFollowSound = follows.toBool(); });
         }},
    };
}

} // namespace

void setMediaClock(StudyState& state, const QString& person, const MediaFile& file,
                   std::optional<Clock> clock) {
    state.adjustPerson(person, Text::tr("Set a clock"), [&](PersonAdjustments& adjustments) {
        adjustments.mediaClocks.erase(file.name());
        if (clock) {
            adjustments.mediaClocks[file.name()] = *clock;
        }
    });
}

QTableView* makeClocksTable(StudyState& state) {
    const auto rows = std::make_shared<ClockRows>();
    auto* table = new FieldTable(clockColumns(state, rows), &state);
    QObject::connect(&state, &StudyState::changed, table, [&state, rows, table] {
        *rows = clockRowsOf(state);
        table->refresh(static_cast<int>(rows->size()));
    });
    return tableViewOf(table, Text::tr("Clocks"), 1);
}

} // namespace murmr
