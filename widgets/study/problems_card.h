#pragma once

#include "widgets/common/controls.h"
#include "widgets/study/study_state.h"

class QListWidget;

namespace murmr {

/// All that is wrong with the study's data, each with its remedy. What blocks a session comes first.
class ProblemsCard : public Card {
    Q_OBJECT

public:
    explicit ProblemsCard(StudyState& state, QWidget* parent = nullptr);

Q_SIGNALS:
    /// The problem's session is already the current one.
    void chosen(const murmr::Problem& problem);

private:
    struct Row {
        Problem problem;
        std::optional<int> session;
        bool isBlocking = false;

        bool operator==(const Row&) const = default;
    };

    std::vector<Row> collectRows() const;
    void listProblems();
    void choose(int row);

    StudyState& m_state;
    /// What the last import passed over outside any session.
    Problems m_importProblems;
    std::vector<Row> m_rows;
    QListWidget* m_list;
    QLabel* m_summary;
};

} // namespace murmr
