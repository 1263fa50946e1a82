#pragma once

#include "core/demo/script.h"

#include <QByteArray>

// A script as the CSV tables of the plain layout.

namespace murmr::demo {

QByteArray speechTable(const Script& script, int person);
QByteArray gazeTable(const Script& script, int person);
QByteArray poseTable(const Script& script, int person);

inline constexpr const char* truthHeader = "session,start,end,mode\n";
QByteArray truthRows(const Script& script);

} // namespace murmr::demo
