#include "core/import/text/number.h"

#include "core/base/unknown.h"
#include "core/import/text/text_lines.h"

#include <QRegularExpression>
#include <fast_float/fast_float.h>

#include <algorithm>

namespace murmr {
namespace {

/// Whether all of the cell is a number as C writes it, which may be an infinity or NaN.
bool readsAsNumber(std::string_view cell, char decimalMark, double& value) {
    const char* begin = cell.data();
    const char* end = begin + cell.size();
    const auto result = fast_float::from_chars_advanced(
        begin, end, value, fast_float::parse_options(fast_float::chars_format::general, decimalMark));
    return result.ec == std::errc() && result.ptr == end;
}

std::optional<double> wholeCellAsNumber(std::string_view cell, char decimalMark) {
    double value = 0;
    if (!readsAsNumber(cell, decimalMark, value)) {
        return std::nullopt;
    }
    return std::isfinite(value) ? value : unknown;
}

/// With ASCII digits and spaces, and the sign in front.
QString withPlainSign(std::string_view cell) {
    static const QRegularExpression negative(R"(^\((.+)\)$|^(.+)-$)");
    QString text = textOf(cell).normalized(QString::NormalizationForm_KC).trimmed();
    text.replace(QChar(u'−'), '-').replace(QChar(u'–'), '-');
    if (const auto match = negative.match(text); match.hasMatch()) {
        return '-' + match.captured(match.lastCapturedIndex());
    }
    return text.startsWith('+') ? text.mid(1) : text;
}

/// `1,234` or `12.345`: a fraction to some, thousands to others.
bool mayBeThousands(std::string_view cell) {
    cell.remove_prefix(cell.starts_with('-') ? 1 : 0);
    const std::size_t mark = cell.find_first_of(".,");
    return mark >= 1 && mark <= 3 && cell.size() == mark + 4 && cell.front() != '0';
}

} // namespace

// This runs for every cell of a log. Inlining the parser lets the compiler drop its unused options.
[[gnu::flatten]] double usualNumber(std::string_view cell, char decimalMark) {
    double value = 0;
    return readsAsNumber(cell, decimalMark, value) && std::isfinite(value) ? value : unknown;
}

bool isMissingValue(std::string_view cell) {
    if (cell.empty() || cell == "NA" || cell == "NaN") {
        return true;
    }
    static const QRegularExpression missing(
        R"(^[-+−]?(|-|—|\?|∞|nan(\(\w*\))?|n[./]? ?a\.?|<na>|null|none|nil|undefined|inf(ini(ty|to|t)?)?|)"
        R"(unendlich|oneindig|n\. def\.|neun|non numérique|1[.,]#\w+|#(n/?\w|[\w/¡¿]+[!?])|)"
        R"(не число|бесконечность|非数字|非数値|[正负]无穷大)$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return missing.match(textOf(cell).trimmed()).hasMatch();
}

std::optional<std::string> plainNumber(std::string_view cell, char decimalMark) {
    static const QRegularExpression grouped(
        R"(^-?[1-9]\d{0,2}([.,'’ ])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$)");
    QString text = withPlainSign(cell);
    if (mayBeThousands(text.toStdString())) {
        if (!text.contains(decimalMark)) {
            return std::nullopt;
        }
    } else if (const auto match = grouped.match(text); match.hasMatch()) {
        text.remove(match.captured(1));
    }
    std::string plain = text.replace(',', '.').toStdString();
    return wholeCellAsNumber(plain, '.') ? std::optional(std::move(plain)) : std::nullopt;
}

std::optional<double> parseNumber(std::string_view cell, char decimalMark) {
    if (const std::optional<double> value = wholeCellAsNumber(cell, decimalMark)) {
        return value;
    }
    if (isMissingValue(cell)) {
        return unknown;
    }
    const std::optional<std::string> plain = plainNumber(cell, decimalMark);
    return plain ? wholeCellAsNumber(*plain, '.') : std::nullopt;
}

char decimalMarkOf(std::string_view cell) {
    const std::size_t mark = cell.find_last_of(".,");
    if (mark == std::string_view::npos || mayBeThousands(cell) || !wholeCellAsNumber(cell, cell[mark])) {
        return 0;
    }
    return cell[mark];
}

} // namespace murmr
