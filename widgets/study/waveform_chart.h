#pragma once

#include "widgets/common/lane_area.h"
#include "widgets/study/study_state.h"

namespace murmr {

/// The session's sound files in session time. Dragging one sideways sets its offset.
class WaveformChart : public LaneArea {
    Q_OBJECT

public:
    explicit WaveformChart(StudyState& state);

protected:
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Row {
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

    void listRows();
    void paintLane(QPainter& painter, int lane, const QRectF& rect);
    void loadWaveforms();

    StudyState& m_state;
    std::vector<Row> m_rows;
    int m_session = -1;
    Time m_origin{};
    std::map<QString, Waveform> m_waveforms;
    std::optional<Drag> m_drag;
    Worker m_decoder;
};

} // namespace murmr
