#pragma once

#include "widgets/common/controls.h"
#include "widgets/model/playback.h"
#include "widgets/timeline/plotted_measure.h"

class QComboBox;

namespace murmr {

class LanesView;
class MetricPlot;

/// The transport, the lanes and the plot, on one time axis. Its keyboard commands are commands().
class TimelineCard : public Card {
    Q_OBJECT

public:
    TimelineCard(Document& document, Selection& selection, Playback& playback, QWidget* parent = nullptr);

    const QList<QAction*>& commands() const { return m_commands; }

private:
    QWidget* makeLaneChoice();
    void addCommands();
    void listMeasures();

    Selection& m_selection;
    LanesView* m_lanes;
    MetricPlot* m_plot;
    QComboBox* m_measureChoice;
    std::vector<Measure> m_measures;
    /// The user's choice, kept while a channel or a session lacks it.
    std::optional<Measure> m_wanted;
    QList<QAction*> m_commands;
};

} // namespace murmr
