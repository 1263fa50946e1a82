#include "core/import/tables/column.h"

#include <QHash>
#include <QRegularExpression>

#include <variant>

namespace murmr {
namespace {

using AnyUnit = std::variant<TimeUnit, LengthUnit, AngleUnit>;

const QHash<QString, AnyUnit>& unitsBySpelling() {
    static const QHash<QString, AnyUnit> units = [] {
        const std::vector<std::pair<const char*, AnyUnit>> spellings{
            {"s sec secs second seconds", TimeUnit::Seconds},
            {"ms msec millis millisecond milliseconds", TimeUnit::Milliseconds},
            {"us μs usec micros microsecond microseconds", TimeUnit::Microseconds},
            {"ns nsec nanos nanosecond nanoseconds", TimeUnit::Nanoseconds},
            {"ticks", TimeUnit::Ticks},
            {"mins minutes", TimeUnit::Minutes},
            {"m meter meters metre metres", LengthUnit::Metres},
            {"cm", LengthUnit::Centimetres},
            {"mm", LengthUnit::Millimetres},
            {"ft feet", LengthUnit::Feet},
            {"inch inches", LengthUnit::Inches},
            {"° deg degree degrees", AngleUnit::Degrees},
            {"rad rads radians", AngleUnit::Radians}};
        QHash<QString, AnyUnit> result;
        for (const auto& [words, unit] : spellings) {
            for (const QString& word : QString(words).split(' ')) {
                result.insert(word, unit);
            }
        }
        return result;
    }();
    return units;
}

QString foldedLetters(const QString& text) {
    QString folded = text.normalized(QString::NormalizationForm_KC).toCaseFolded();
    folded.removeIf([](QChar letter) { return !letter.isLetterOrNumber() && letter != u'°'; });
    return folded;
}

} // namespace

bool Column::setUnit(const QString& text) {
    // Outside brackets, `min` more often means minimum than minutes.
    const bool isMinutes = text.contains("min)") || text.contains("min]");
    const auto found = unitsBySpelling().find(isMinutes ? "minutes" : foldedLetters(text));
    if (found == unitsBySpelling().end()) {
        return false;
    }
    if (const auto* time = std::get_if<TimeUnit>(&*found)) {
        timeUnit = *time;
    } else if (const auto* length = std::get_if<LengthUnit>(&*found)) {
        lengthUnit = *length;
    } else {
        angleUnit = std::get<AngleUnit>(*found);
    }
    return true;
}

Column columnNamed(const QString& name) {
    static const QRegularExpression lastWord(
        R"(^(.*?[\p{L}\p{N}])(?:[\s_./(\[-]+(?:in )?|(?<=\p{Ll})(?=\p{Lu}))([\p{L}°][\p{Ll}S]*[)\]]?|\p{Lu}+[)\]]?)$)");
    Column column{name.trimmed()};
    // ELAN calls seconds “ss.msec”.
    const auto match =
        lastWord.match(column.name.normalized(QString::NormalizationForm_KC).replace(" ss.msec", " s"));
    column.key =
        foldedLetters(match.hasMatch() && column.setUnit(match.captured(2)) ? match.captured(1) : name);
    return column;
}

} // namespace murmr
