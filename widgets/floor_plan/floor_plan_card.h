#pragma once

#include "widgets/common/controls.h"
#include "widgets/model/selection.h"

namespace murmr {

/// The room from above at the playhead.
class FloorPlanCard : public Card {
    Q_OBJECT

public:
    explicit FloorPlanCard(Selection& selection, QWidget* parent = nullptr);
};

} // namespace murmr
