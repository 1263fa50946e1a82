#pragma once

#include "core/statistics/pattern_summaries.h"
#include "widgets/patterns/run_view.h"

namespace murmr {

/// For each pattern: its name, which can be edited, its share, its rule and its most typical windows.
class PatternCards : public RunView {
    Q_OBJECT

public:
    using RunView::RunView;

Q_SIGNALS:
    void windowChosen(const murmr::PatternWindow& window);

protected:
    void followRun() override;
    void compute() override;

private:
    bool isOfCurrentRun() const;
    QWidget* makeCard(int cluster, const PatternSummary& summary);

    /// The project and the run that the cards are of.
    std::pair<QString, RunId> m_shown;
};

} // namespace murmr
