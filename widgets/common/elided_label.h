#pragma once

#include <QLabel>

namespace murmr {

/// One line of plain text that asks for no room. What does not fit ends in an ellipsis, and shows as a
/// tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const char* role = nullptr, Qt::Alignment side = Qt::AlignLeft);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace murmr
