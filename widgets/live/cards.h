#pragma once

#include "widgets/live/monitor.h"

// The parts of the Live workspace. Each follows the monitor.

namespace murmr::live {

/// What shows before a session: the choices, and the ways to begin.
/// `profiles` gives the import profiles that the user has saved.
QWidget* makeSetupPage(Monitor& monitor, Document& document, const std::function<QStringList()>& profiles);

/// The state of the recording, what headsets need to connect, and the buttons that mark and stop.
QWidget* makeControlCard(Monitor& monitor);
/// The sociogram of the newest window.
QWidget* makeGraphCard(const Monitor& monitor);
QWidget* makeHeadsetsCard(const Monitor& monitor);
/// The cues that have lasted long enough, and how long that is.
QWidget* makeCuesCard(const Monitor& monitor);
QWidget* makeTimelineCard(const Monitor& monitor);

} // namespace murmr::live
