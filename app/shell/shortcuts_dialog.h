#pragma once

class QMenuBar;

namespace murmr {

/// Lists every command of the menus that has a key.
void showShortcuts(QMenuBar& menus);

} // namespace murmr
