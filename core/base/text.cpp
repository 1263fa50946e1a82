#include "core/base/text.h"

#include "core/base/language.h"

#include <QLocale>
#include <QRegularExpression>

#include <array>

namespace murmr {

Phrase Text::phrase(const char* text) {
    return Phrase::inEachLanguage([text](const QString& code) { return translatedInto(code, text); });
}

QString stageTitle(Stage stage) {
    return std::array{Text::tr("Simulating a study"),      Text::tr("Reading recordings"),
                      Text::tr("Computing sociograms"),    Text::tr("Computing features"),
                      Text::tr("Fitting the model"),       Text::tr("Choosing the number of patterns"),
                      Text::tr("Checking the patterns"),   Text::tr("Laying out the map"),
                      Text::tr("Describing the patterns"), Text::tr("Saving")}
        .at(static_cast<int>(stage));
}

QString clockText(Time time) {
    const std::chrono::hh_mm_ss parts(time);
    const auto twoDigits = [](auto part) { return QString::number(part.count()).rightJustified(2, '0'); };
    const QString lead = parts.hours() > 0h
                             ? QString::number(parts.hours().count()) + ':' + twoDigits(parts.minutes())
                             : QString::number(parts.minutes().count());
    return (parts.is_negative() ? "-" : "") + lead + ':' + twoDigits(parts.seconds());
}

QString secondsText(Time time) {
    return QString::number(toSeconds(time), 'f', QLocale::FloatingPointShortest);
}

QStringList splitList(const QString& text) {
    QStringList items = text.split(',');
    std::ranges::transform(items, items.begin(), [](const QString& item) { return item.trimmed(); });
    items.removeAll(QString());
    return items;
}

QString spreadsheetCell(const QString& text) {
    // Text that already looks escaped is escaped again, so that a reader can always remove one apostrophe.
    static const QRegularExpression formula(R"(^'*(\s*[-=+@]|[\t\r]))");
    // Semicolons and tabs split cells in some spreadsheets, and what follows them could be a formula.
    static const QRegularExpression needsQuotes(R"([,;"\t\r\n])");
    QString cell = text.contains(formula) ? '\'' + text : text;
    if (cell.contains(needsQuotes)) {
        cell = '"' + cell.replace('"', "\"\"") + '"';
    }
    return cell;
}

} // namespace murmr
