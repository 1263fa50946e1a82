#include "widgets/study/sessions_card.h"

#include "core/base/text.h"
#include "widgets/common/field_table.h"

#include <QTableView>

namespace murmr {
namespace {

QString statusOf(const SessionOverview& overview) {
    if (overview.obstacle) {
        return SessionsCard::tr("Blocked");
    }
    return overview.problems.empty() ? QString() : QString::number(overview.problems.size());
}

std::vector<FieldTable::Column> sessionColumns(StudyState& state) {
    const auto entry = [&state](int row) -> const SessionEntry& {
        return state.document().sessions().at(row);
    };
    const auto fromOverview = [&state, entry](auto describe) {
        return [&state, entry, describe](int row) {
            const SessionOverview* overview = state.overviewOf(entry(row));
            return overview != nullptr ? QVariant(describe(*overview)) : QVariant();
        };
    };
    return {
        {SessionsCard::tr("Use"), SessionsCard::tr("Whether the analysis includes the session"),
         [entry](int row) { return !entry(row).adjustments.isExcluded; },
         [&state](int row, const QVariant& isUsed) {
             state.adjustSession(row, SessionsCard::tr("Include or exclude a session"),
                                 [&](Adjustments& session) { session.isExcluded = !isUsed.toBool(); });
         }},
        {SessionsCard::tr("Name"), SessionsCard::tr("Double-click to rename"),
         [entry](int row) { return entry(row).name(); },
         [&state](int row, const QVariant& name) {
             state.adjustSession(row, SessionsCard::tr("Rename a session"),
                                 [&](Adjustments& session) { session.name = name.toString(); });
         }},
        {SessionsCard::tr("Condition"), SessionsCard::tr("Double-click to set"),
         [entry](int row) { return entry(row).adjustments.condition; },
         [&state](int row, const QVariant& condition) {
             state.adjustSession(row, SessionsCard::tr("Set a condition"),
                                 [&](Adjustments& session) { session.condition = condition.toString(); });
         }},
        {SessionsCard::tr("People"), {}, fromOverview([](const SessionOverview& overview) {
             return QString::number(
                 std::ranges::count_if(overview.people, [](const auto& p) { return p.member.has_value(); }));
         })},
        {SessionsCard::tr("Length"), {}, fromOverview([](const SessionOverview& overview) {
             return clockText(overview.span.length());
         })},
        {SessionsCard::tr("Problems"), {}, fromOverview(statusOf)},
    };
}

} // namespace

SessionsCard::SessionsCard(StudyState& state, QWidget* parent) : Card(tr("Sessions"), parent) {
    auto* table = new FieldTable(sessionColumns(state), this);
    QTableView* view = tableViewOf(table, tr("Sessions"), 1);
    body()->addWidget(view, 1);

    connect(view->selectionModel(), &QItemSelectionModel::currentRowChanged, &state,
            [&state](const QModelIndex& current) { state.setCurrent(current.row()); });
    connect(&state, &StudyState::changed, this, [&state, table, view] {
        table->refresh(static_cast<int>(state.document().sessions().size()));
        if (view->currentIndex().row() != state.currentIndex()) {
            view->selectRow(state.currentIndex());
        }
    });
}

} // namespace murmr
