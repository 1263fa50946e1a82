#pragma once

#include "widgets/study/lane_chart.h"

namespace murmr {

/// When each stream of each person has data.
class CoverageChart : public LaneChart {
    Q_OBJECT

public:
    struct Lane {
        QString person;
        QString stream;
        QColor colour;
        IntervalSet covered;
        /// Of the session's time.
        double share = 0;
        bool isFirstOfPerson = false;
    };

    explicit CoverageChart(StudyState& state);

    const std::vector<Lane>& lanes() const { return m_lanes; }

protected:
    void paintLane(QPainter& painter, int lane, const QRectF& rect) override;

private:
    void listLanes();

    std::vector<Lane> m_lanes;
};

} // namespace murmr
