#pragma once

#include "widgets/model/playback.h"

class QWidget;

namespace murmr {

/// Sessions, the state of their data, and the settings.
QWidget* makeStudyWorkspace(Document& document);

/// One session in linked views. Its keyboard commands are the widget's actions.
QWidget* makeExploreWorkspace(Selection& selection, Playback& playback);

} // namespace murmr
