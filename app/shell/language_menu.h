#pragma once

#include <QString>

#include <functional>

class QMenu;

namespace murmr {

/// The code that the user last chose from the menu. Empty for the system's language.
QString chosenLanguage();

/// `needsRestart` is called when the user chooses another language than the one on show.
void addLanguageMenu(QMenu& parent, const std::function<void()>& needsRestart);

} // namespace murmr
