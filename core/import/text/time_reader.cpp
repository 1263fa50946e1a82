#include "core/import/text/time_reader.h"

#include "core/base/unknown.h"
#include "core/import/text/number.h"
#include "core/import/text/text_lines.h"

#include <QRegularExpression>
#include <date/date.h>

#include <charconv>
#include <sstream>

namespace murmr {
namespace {

/// About 30,000 years, so that sums and differences of times cannot overflow.
constexpr double mostSeconds = 1e12;

/// A unit is `micros / parts` microseconds.
struct UnitRatio {
    std::int64_t micros = 1;
    std::int64_t parts = 1;
};

UnitRatio ratioOf(TimeUnit unit) {
    switch (unit) {
    case TimeUnit::Milliseconds:
        return {1'000, 1};
    case TimeUnit::Microseconds:
        return {1, 1};
    case TimeUnit::Nanoseconds:
        return {1, 1'000};
    case TimeUnit::Ticks:
        return {1, 10};
    case TimeUnit::Minutes:
        return {60'000'000, 1};
    case TimeUnit::Days:
        return {86'400'000'000, 1};
    default:
        return {1'000'000, 1};
    }
}

std::optional<Time> parseDate(const std::string& text, const std::string& format) {
    std::istringstream stream(text);
    stream.imbue(std::locale::classic());
    date::fields<std::chrono::nanoseconds> fields;
    fields.has_tod = true;
    std::chrono::minutes offset{};
    date::from_stream(stream, format.c_str(), fields, static_cast<std::string*>(nullptr), &offset);
    if (stream.fail() || stream.rdbuf()->in_avail() > 0 || !fields.ymd.ok() ||
        fields.ymd.year() < date::year(1900) || !fields.tod.in_conventional_range()) {
        return std::nullopt;
    }
    return date::sys_days(fields.ymd).time_since_epoch() - offset +
           std::chrono::round<Time>(fields.tod.to_duration());
}

struct ParsedDate {
    Time time;
    std::string format;
};

std::optional<ParsedDate> parseAnyDate(const std::string& text, std::initializer_list<const char*> days) {
    for (const char* day : days) {
        for (const char* clock : {"T%H:%M:%S", " %H:%M:%S", " %I:%M:%S %p"}) {
            for (const char* zone : {"", "Z", " %Ez", " %z", " UTC"}) {
                const std::string format = std::string(day) + clock + zone;
                if (const std::optional<Time> time = parseDate(text, format)) {
                    return ParsedDate{*time, format};
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace

double secondsPer(TimeUnit unit) {
    const UnitRatio ratio = ratioOf(unit);
    return static_cast<double>(ratio.micros) / static_cast<double>(ratio.parts) / 1e6;
}

TimeReader::Result TimeReader::read(std::string_view cell) {
    if (cell.find(':') != std::string_view::npos) {
        static const QRegularExpression fractionComma(R"((:\d\d),(?=\d))");
        QString text = textOf(cell).normalized(QString::NormalizationForm_KC);
        const std::string plain = text.replace(fractionComma, "\\1.").remove(',').toStdString();
        const Result result = plain.find(':') <= 4 ? readClock(plain) : readDate(plain);
        m_hasSeenClock = m_hasSeenClock || result.outcome == Outcome::Read;
        return result;
    }
    const std::optional<double> value = parseNumber(cell, m_decimalMark);
    if (!value || !isKnown(*value)) {
        return {value ? Outcome::Missing : Outcome::NotATime};
    }
    return readNumber(cell, *value);
}

TimeReader::Result TimeReader::readNumber(std::string_view number, double value) const {
    const UnitRatio ratio = ratioOf(m_unit);
    const double micros = value * static_cast<double>(ratio.micros) / static_cast<double>(ratio.parts);
    if (std::abs(micros) > mostSeconds * 1e6) {
        return {Outcome::OutOfRange};
    }
    if (m_unit == TimeUnit::Days) {
        // Spreadsheets keep milliseconds. Their dates become Unix time, as those that are written out do.
        const Time time = std::chrono::round<std::chrono::milliseconds>(Time(std::llrint(micros)));
        return {Outcome::Read, time > spreadsheetDayOf1970 ? time - spreadsheetDayOf1970 : time};
    }
    if (std::abs(micros) < 1e14 || number.find_first_of("eE") != std::string_view::npos) {
        return {Outcome::Read, Time(std::llrint(micros))};
    }
    // A double cannot hold every digit of a long stamp, so its whole part is taken as an integer.
    const bool isPlain = number.find_first_not_of("0123456789.") == std::string_view::npos &&
                         number.find('.') == number.rfind('.');
    const std::string plain = isPlain ? std::string(number) : plainNumber(number, m_decimalMark).value_or("");
    std::int64_t whole = 0;
    const auto [rest, error] = std::from_chars(plain.data(), plain.data() + plain.size(), whole);
    if (error != std::errc()) {
        return {Outcome::OutOfRange};
    }
    const double fraction = *rest == '.' && rest[1] != '\0' ? parseNumber(rest).value_or(0) : 0;
    const double remainder = static_cast<double>(whole % ratio.parts) + std::copysign(fraction, value);
    return {Outcome::Read, Time(whole / ratio.parts * ratio.micros +
                                std::llround(remainder * static_cast<double>(ratio.micros) /
                                             static_cast<double>(ratio.parts)))};
}

TimeReader::Result TimeReader::readClock(const std::string& text) {
    static const QRegularExpression clock(R"(^(-)?(?:(\d+):)?(\d+):([0-5]?\d(?:\.\d+)?)(?: ?([AP])M)?$)",
                                          QRegularExpression::CaseInsensitiveOption);
    const auto match = clock.match(QString::fromStdString(text));
    const bool hasHours = match.capturedLength(2) > 0;
    const bool isTwelveHour = match.capturedLength(5) > 0;
    if (!match.hasMatch() || (isTwelveHour && !hasHours) || (hasHours && match.captured(3).toInt() > 59)) {
        return {};
    }
    int hours = match.captured(2).toInt();
    if (isTwelveHour) {
        hours = hours % 12 + (match.captured(5).toUpper() == "P" ? 12 : 0);
    }
    Time time = std::chrono::hours(hours) + std::chrono::minutes(match.captured(3).toInt()) +
                fromSeconds(match.captured(4).toDouble());
    if (hasHours) {
        const bool isPastMidnight = m_lastTimeOfDay && *m_lastTimeOfDay - time > 20h && time < 24h;
        time += isPastMidnight ? 24h : 0h;
        m_lastTimeOfDay = time;
    }
    return {Outcome::Read, match.capturedLength(1) > 0 ? -time : time};
}

TimeReader::Result TimeReader::readDate(const std::string& text) {
    if (const std::optional<Time> time = m_format.empty() ? std::nullopt : parseDate(text, m_format)) {
        return {Outcome::Read, *time};
    }
    std::optional<ParsedDate> found = parseAnyDate(text, {"%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d.%m.%Y",
                                                          "%d.%m.%y", "%d %b %Y", "%d-%b-%Y", "%b %d %Y"});
    if (!found) {
        const auto dayFirst = m_dayOrder == DayOrder::MonthFirst
                                  ? std::nullopt
                                  : parseAnyDate(text, {"%d/%m/%Y", "%d-%m-%Y", "%d/%m/%y"});
        const auto monthFirst = m_dayOrder == DayOrder::DayFirst
                                    ? std::nullopt
                                    : parseAnyDate(text, {"%m/%d/%Y", "%m-%d-%Y", "%m/%d/%y"});
        if (dayFirst && monthFirst) {
            // The 6th of June settles nothing for the next row, so its format is not kept.
            return {dayFirst->time == monthFirst->time ? Outcome::Read : Outcome::NeedsDayOrder,
                    dayFirst->time};
        }
        found = dayFirst ? dayFirst : monthFirst;
        if (!found) {
            return {};
        }
        m_dayOrder = dayFirst ? DayOrder::DayFirst : DayOrder::MonthFirst;
    }
    m_format = found->format;
    return {Outcome::Read, found->time};
}

} // namespace murmr
