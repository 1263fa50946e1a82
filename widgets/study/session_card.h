#pragma once

#include "widgets/common/controls.h"
#include "widgets/study/study_state.h"

class QLineEdit;
class QTabBar;

namespace murmr {

/// The current session's coverage, people and clocks, with all that can be adjusted about it.
class SessionCard : public Card {
    Q_OBJECT

public:
    enum class Page { Coverage, People, Clocks };

    explicit SessionCard(StudyState& state, QWidget* parent = nullptr);

    void showPage(Page page);

private:
    QWidget* makeCoveragePage();
    QWidget* makeClocksPage();
    QLineEdit* makeBoundEditor(const QString& name, std::optional<Time> Adjustments::* bound,
                               Time Interval::* found);

    StudyState& m_state;
    QTabBar* m_pages = nullptr;
};

} // namespace murmr
