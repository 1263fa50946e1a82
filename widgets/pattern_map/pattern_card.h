#pragma once

#include "widgets/common/controls.h"
#include "widgets/model/selection.h"

namespace murmr {

/// The map and its legend, with a plain warning where the patterns are weak.
class PatternCard : public Card {
    Q_OBJECT

public:
    explicit PatternCard(Selection& selection, QWidget* parent = nullptr);
};

} // namespace murmr
