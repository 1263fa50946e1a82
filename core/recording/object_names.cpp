#include "core/recording/object_names.h"

#include <QRegularExpression>

#include <algorithm>

namespace murmr {
namespace {

/// The words of a name in folded case, each between spaces.
QString spacedWords(const QString& name) {
    static const QRegularExpression boundary(
        R"([^\p{L}\p{M}\p{N}]+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}\p{Ll})|)"
        R"((?<=\p{L})(?=\p{N})|(?<=\p{N})(?=\p{L}))");
    // Most phrases are one plain word, and are compared with thousands of names.
    if (std::ranges::all_of(name, [](QChar letter) { return letter >= 'a' && letter <= 'z'; })) {
        return ' ' + name + ' ';
    }
    const QStringList words =
        name.normalized(QString::NormalizationForm_KC).split(boundary, Qt::SkipEmptyParts);
    return ' ' + words.join(' ').toCaseFolded() + ' ';
}

} // namespace

QString objectKey(const QString& name) {
    // pandas writes 7 as 7.0 in a column that also has empty cells.
    static const QRegularExpression wholeNumber(R"(^-?\d+\.0$)");
    const QString key =
        name.normalized(QString::NormalizationForm_KC).toCaseFolded().remove("(clone)").simplified();
    return key.endsWith(u".0") && wholeNumber.match(key).hasMatch() ? key.chopped(2) : key;
}

bool matchesAnyPhrase(const QString& name, const QStringList& phrases) {
    const QString words = spacedWords(name);
    // In `spatialmesh` and `SPATIALMESH`, the change of case between the words is lost.
    return std::ranges::any_of(phrases, [&](const QString& phrase) {
        const QString wanted = spacedWords(phrase);
        return !wanted.trimmed().isEmpty() &&
               (words.contains(wanted) || words.contains(' ' + QString(wanted).remove(' ') + ' '));
    });
}

} // namespace murmr
