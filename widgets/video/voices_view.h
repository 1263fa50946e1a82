#pragma once

#include "widgets/model/selection.h"

#include <QWidget>

namespace murmr {

/// Stands in for the videos of a session that has none: it says so, and shows who speaks at the playhead.
class VoicesView : public QWidget {
    Q_OBJECT

public:
    explicit VoicesView(const Selection& selection, QWidget* parent = nullptr);

    QString message() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void listen();
    void paintPerson(QPainter& painter, int person, const QRectF& cell) const;

    const Selection& m_selection;
    std::vector<bool> m_speakers;
};

} // namespace murmr
