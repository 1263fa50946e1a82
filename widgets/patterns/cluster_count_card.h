#pragma once

#include "widgets/common/controls.h"
#include "widgets/model/document.h"

namespace murmr {

/// The verdict on the patterns, the evidence for their number, and the way to choose another number or
/// method.
class ClusterCountCard : public Card {
    Q_OBJECT

public:
    explicit ClusterCountCard(Document& document, QWidget* parent = nullptr);
};

} // namespace murmr
