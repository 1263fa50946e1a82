#pragma once

#include "widgets/common/controls.h"
#include "widgets/study/study_state.h"

namespace murmr {

/// The project's sessions, to choose, rename, exclude and give a condition.
class SessionsCard : public Card {
    Q_OBJECT

public:
    explicit SessionsCard(StudyState& state, QWidget* parent = nullptr);
};

} // namespace murmr
