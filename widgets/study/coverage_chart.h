#pragma once

#include "widgets/common/lane_area.h"
#include "widgets/study/study_state.h"

namespace murmr {

/// When each stream of each person has data.
class CoverageChart : public LaneArea {
    Q_OBJECT

public:
    struct Row {
        QString stream;
        QColor colour;
        IntervalSet covered;
        /// Of the session's time.
        double share = 0;
    };

    explicit CoverageChart(StudyState& state);

    const std::vector<Row>& rows() const { return m_rows; }

private:
    void listRows();
    void paintLane(QPainter& painter, int lane, const QRectF& rect);

    StudyState& m_state;
    std::vector<Row> m_rows;
};

} // namespace murmr
