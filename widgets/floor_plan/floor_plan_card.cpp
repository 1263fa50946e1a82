#include "widgets/floor_plan/floor_plan_card.h"

#include "widgets/common/figure_menu.h"
#include "widgets/floor_plan/floor_plan_view.h"

namespace murmr {

FloorPlanCard::FloorPlanCard(Selection& selection, QWidget* parent) : Card(tr("Floor plan"), parent) {
    auto* view = new FloorPlanView(selection);
    offerAsFigure(view);
    header()->addStretch();
    body()->addWidget(view, 1);
}

} // namespace murmr
