#pragma once

#include "core/statistics/tables/pattern_examples.h"
#include "widgets/patterns/run_view.h"

namespace murmr {

/// For each pattern: its name, which can be edited, its share, what it looks like and its most typical
/// windows. Or the same for each phase.
class PatternCards : public RunView {
    Q_OBJECT

public:
    PatternCards(Document& document, PatternLevel level) : RunView(document), m_level(level) {}

Q_SIGNALS:
    void windowChosen(const murmr::PatternWindow& window);

protected:
    void followRun() override;
    void compute() override;

private:
    bool isOfCurrentRun() const;
    QWidget* makeCard(int cluster, const Indices& examples);
    QWidget* makeNameEditor(int cluster);

    PatternLevel m_level;
    /// The project and the run that the cards are of.
    std::pair<QString, RunId> m_shown;
};

} // namespace murmr
