#pragma once

#include "widgets/model/playback.h"

#include <QWidget>

namespace murmr {

/// The controls of playback, in one row. Its keyboard commands are the widget's actions.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    TransportBar(Selection& selection, Playback& playback, QWidget* parent = nullptr);
};

} // namespace murmr
