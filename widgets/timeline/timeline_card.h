#pragma once

#include "widgets/common/parts.h"
#include "widgets/common/time_axis.h"
#include "widgets/model/playback.h"
#include "widgets/timeline/plotted_measure.h"

class QComboBox;

namespace murmr {

class MetricPlot;

/// The transport, the ruler, the lanes and the plot, on one time axis.
class TimelineCard : public Card {
    Q_OBJECT

public:
    TimelineCard(Selection& selection, Playback& playback, QWidget* parent = nullptr);

    TimeAxis& axis() { return m_axis; }

private:
    void addTransport(Playback& playback);
    void listMeasures();
    void showTime();

    Selection& m_selection;
    TimeAxis m_axis;
    QLabel* m_clock;
    QComboBox* m_measureChoice;
    MetricPlot* m_plot;
    std::vector<Measure> m_measures;
    /// The user's choice, kept while a channel lacks it.
    std::optional<Measure> m_wanted;
};

} // namespace murmr
