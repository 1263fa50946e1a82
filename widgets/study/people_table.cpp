#include "widgets/study/people_table.h"

#include "core/base/text.h"
#include "widgets/common/field_table.h"

#include <QHeaderView>
#include <QTableView>

namespace murmr {
namespace {

QString folderInRow(const StudyState& state, int row) {
    return state.overview()->people.at(row).folderName;
}

/// `part` picks one number of a transform.
template <typename Part>
FieldTable::Column transformColumn(StudyState& state, const QString& title, Part part) {
    return {title,
            Text::tr("The track is turned about the vertical axis, and then shifted, into the shared room"),
            [&state, part](int row) {
                return part(state.entry()->adjustments.of(folderInRow(state, row)).transform);
            },
            [&state, part](int row, const QVariant& text) {
                if (const auto number =
                        text.toString().isEmpty() ? 0 : typedNumber(text.toString(), farthestShiftMetres)) {
                    state.adjustPerson(folderInRow(state, row), Text::tr("Move a person's track"),
                                       [&](PersonAdjustments& person) { part(person.transform) = *number; });
                }
            }};
}

std::vector<FieldTable::Column> peopleColumns(StudyState& state) {
    const auto shift = [](int axis) {
        return [axis](auto& transform) -> auto& { return transform.shift[axis]; };
    };
    return {
        {Text::tr("Use"), Text::tr("Whether the analysis includes the person"),
         [&state](int row) { return !state.entry()->adjustments.of(folderInRow(state, row)).isExcluded; },
         [&state](int row, const QVariant& isUsed) {
             state.adjustPerson(folderInRow(state, row), Text::tr("Include or exclude a person"),
                                [&](PersonAdjustments& person) { person.isExcluded = !isUsed.toBool(); });
         }},
        {Text::tr("Name"), Text::tr("Double-click to rename"),
         [&state](int row) { return state.entry()->adjustments.nameOf(folderInRow(state, row)); },
         [&state](int row, const QVariant& name) {
             state.adjustPerson(folderInRow(state, row), Text::tr("Rename a person"),
                                [&](PersonAdjustments& person) { person.name = name.toString(); });
         }},
        {Text::tr("Recorded as"), {}, [&state](int row) { return folderInRow(state, row); }},
        transformColumn(state, Text::tr("Turn (°)"),
                        [](auto& transform) -> auto& { return transform.yawDegrees; }),
        transformColumn(state, Text::tr("Shift x (m)"), shift(0)),
        transformColumn(state, Text::tr("Shift y (m)"), shift(1)),
        transformColumn(state, Text::tr("Shift z (m)"), shift(2)),
    };
}

} // namespace

QTableView* makePeopleTable(StudyState& state) {
    auto* table = new FieldTable(peopleColumns(state), &state);
    QObject::connect(&state, &StudyState::changed, table, [&state, table] {
        table->refresh(state.overview() != nullptr ? static_cast<int>(state.overview()->people.size()) : 0);
    });
    return tableViewOf(table, Text::tr("People"), 1);
}

} // namespace murmr
