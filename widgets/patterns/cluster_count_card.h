#pragma once

#include "widgets/common/parts.h"
#include "widgets/model/document.h"

namespace murmr {

/// How well the patterns separate, the evidence for their number, and the way to choose another.
class ClusterCountCard : public Card {
    Q_OBJECT

public:
    explicit ClusterCountCard(Document& document, QWidget* parent = nullptr);
};

} // namespace murmr
