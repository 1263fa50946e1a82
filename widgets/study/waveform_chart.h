#pragma once

#include "widgets/study/lane_chart.h"

namespace murmr {

/// The session's sound files in session time. Dragging one sideways sets its offset.
class WaveformChart : public LaneChart {
    Q_OBJECT

public:
    explicit WaveformChart(StudyState& state);

protected:
    void paintLane(QPainter& painter, int lane, const QRectF& rect) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Lane {
        QString person;
        QColor colour;
        MediaFile file;
        IntervalSet speech;
    };
    /// The levels, or why there are none.
    struct Waveform {
        std::vector<float> levels;
        QString message;
    };
    struct Drag {
        int lane = 0;
        Time grabbed{};
        Time shift{};
    };

    void listLanes();
    void loadWaveforms();

    std::vector<Lane> m_lanes;
    Time m_origin{};
    std::map<QString, Waveform> m_waveforms;
    std::optional<Drag> m_drag;
    Worker m_decoder;
};

} // namespace murmr
