#pragma once

#include <QLocale>

#include <vector>

// The language changes what people read, and never what a data file holds.

namespace murmr {

inline constexpr const char* sourceLanguage = "en";

struct Language {
    /// As in the name of its catalogue: en, de, es or zh_CN.
    QString code;
    /// In the language itself, with the mark of a machine translation.
    QString title;
};

/// English first.
std::vector<Language> languages();

/// The code of the first language that the system asks for and MURMR has, or else English.
QString languageFor(const QStringList& preferred);

/// Call it before other threads start. Any code but those of languages() stands for the system's language.
/// Numbers and dates keep the system's format where that is of the same language.
void installLanguage(const QString& code = {});
QString currentLanguage();

/// What Text::tr() would give with that language installed.
QString translatedInto(const QString& code, const char* text);

/// Says that the text around it is machine-translated. Empty in English.
QString translationNotice();

} // namespace murmr
