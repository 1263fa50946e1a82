#pragma once

#include <QMap>
#include <QString>

#include <functional>
#include <type_traits>

namespace murmr {

/// A text in all of MURMR's languages at once, so that what a project keeps suits whoever opens it.
/// Text::phrase("…") makes one.
class Phrase {
public:
    /// By the code of the language.
    using Translations = QMap<QString, QString>;

    Phrase() = default;
    /// The same in every language, as a name is.
    Phrase(QString text) : m_english(std::move(text)) {}
    Phrase(const char* text) : m_english(text) {}
    Phrase(QString english, Translations translations);

    static Phrase inEachLanguage(const std::function<QString(const QString& code)>& wording);
    /// With each language's separators.
    static Phrase number(double value, int decimals = 0);
    static Phrase joined(const QList<Phrase>& parts, const QString& separator);

    /// In the program's language.
    QString text() const;
    QString in(const QString& code) const { return m_translations.value(code, m_english); }
    const QString& english() const { return m_english; }
    const Translations& translations() const { return m_translations; }
    bool isEmpty() const { return m_english.isEmpty(); }

    /// As QString::arg. Phrases among the values go in in the same language.
    template <typename... Values>
    Phrase arg(const Values&... values) const {
        return inEachLanguage([&](const QString& code) { return in(code).arg(inLanguage(values, code)...); });
    }
    /// This and the next sentence, if there is one.
    Phrase then(const Phrase& next) const { return next.isEmpty() ? *this : joined({*this, next}, " "); }

    bool operator==(const Phrase&) const = default;

private:
    template <typename Value>
    static auto inLanguage(const Value& value, const QString& code) {
        if constexpr (std::is_same_v<Value, Phrase>) {
            return value.in(code);
        } else {
            return value;
        }
    }

    QString m_english;
    /// Only those that differ from the English.
    Translations m_translations;
};

} // namespace murmr
