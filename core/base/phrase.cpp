#include "core/base/phrase.h"

#include "core/base/language.h"

namespace murmr {

Phrase::Phrase(QString english, Translations translations)
    : m_english(std::move(english)), m_translations(std::move(translations)) {
    m_translations.removeIf([this](const auto& translation) { return translation.value() == m_english; });
}

Phrase Phrase::inEachLanguage(const std::function<QString(const QString& code)>& wording) {
    Translations texts;
    for (const Language& language : languages()) {
        texts[language.code] = wording(language.code);
    }
    return {texts.value(sourceLanguage), texts};
}

Phrase Phrase::number(double value, int decimals) {
    return inEachLanguage([=](const QString& code) { return QLocale(code).toString(value, 'f', decimals); });
}

Phrase Phrase::joined(const QList<Phrase>& parts, const QString& separator) {
    return inEachLanguage([&](const QString& code) {
        QStringList texts;
        for (const Phrase& part : parts) {
            texts << part.in(code);
        }
        return texts.join(separator);
    });
}

QString Phrase::text() const {
    return in(currentLanguage());
}

} // namespace murmr
