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

struct Clock {
    Time time;
    bool hasHours;
};

std::optional<Clock> parseClock(const QString& text) {
    static const QRegularExpression clock(R"(^(?:(\d{1,4}):)?(\d{1,4}):([0-5]?\d(?:\.\d+)?)(?: ?([AP])M)?$)",
                                          QRegularExpression::CaseInsensitiveOption);
    const auto match = clock.match(text);
    const bool hasHours = match.capturedLength(1) > 0;
    const bool isTwelveHour = match.capturedLength(4) > 0;
    if (!match.hasMatch() || (isTwelveHour && !hasHours) || (hasHours && match.captured(2).toInt() > 59)) {
        return std::nullopt;
    }
    int hours = match.captured(1).toInt();
    if (isTwelveHour && hours <= 12) {
        hours = hours % 12 + (match.captured(4).toUpper() == "P" ? 12 : 0);
    }
    return Clock{1h * hours + 1min * match.captured(2).toInt() + fromSeconds(match.captured(3).toDouble()),
                 hasHours};
}

/// The library reads the day alone: its %S overflows on long fields, and uses an unset value on empty ones.
std::optional<Time> parseDay(const QString& text, std::initializer_list<const char*> formats) {
    for (const char* format : formats) {
        std::istringstream stream(text.toStdString());
        stream.imbue(std::locale::classic());
        date::year_month_day day{};
        date::from_stream(stream, format, day);
        if (!stream.fail() && stream.rdbuf()->in_avail() <= 0 && day.year() >= date::year(1900)) {
            return date::sys_days(day).time_since_epoch();
        }
    }
    return std::nullopt;
}

/// Takes `Z` or `+02:00` off the end of a date. The library's %z overflows on a malformed one.
Time takeZoneOffset(QString& text) {
    static const QRegularExpression zone(R"((?: ?(?:Z|UTC|GMT))?(?: ?([+-])(\d\d)(?::?(\d\d))?)?$)");
    const auto match = zone.match(text);
    const Time offset = 1h * match.captured(2).toInt() + 1min * match.captured(3).toInt();
    const bool isWest = match.captured(1) == "-";
    text.chop(match.capturedLength());
    return isWest ? -offset : offset;
}

} // namespace

double secondsPer(TimeUnit unit) {
    const UnitRatio ratio = ratioOf(unit);
    return static_cast<double>(ratio.micros) / static_cast<double>(ratio.parts) / 1e6;
}

std::optional<Time> parseSeconds(QString text) {
    const auto [outcome, time] = TimeReader().read(text.replace(',', '.').toStdString());
    return outcome == TimeReader::Outcome::Read ? std::optional(time) : std::nullopt;
}

TimeReader::Result TimeReader::read(std::string_view cell) {
    if (const double value = usualNumber(cell, m_decimalMark); isKnown(value)) {
        return readNumber(cell, value);
    }
    return readUnusual(cell);
}

TimeReader::Result TimeReader::readUnusual(std::string_view cell) {
    if (cell.find(':') != std::string_view::npos) {
        // A colon starts a fraction only before three digits; two digits would be a video frame number.
        static const QRegularExpression fractionMark(R"((?|(:\d\d?),(?=\d)|(:\d\d:\d\d):(?=\d{3})))");
        QString text = textOf(cell).normalized(QString::NormalizationForm_KC);
        text.replace(fractionMark, "\\1.").remove(',');
        const bool hasDate = text.indexOf(':') > 4;
        const Time offset = hasDate ? takeZoneOffset(text) : 0s;
        Result result = hasDate ? readDate(text) : readClock(text);
        result.time -= offset;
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

TimeReader::Result TimeReader::readClock(const QString& text) {
    const bool isNegative = text.startsWith('-');
    const std::optional<Clock> clock = parseClock(text.mid(isNegative ? 1 : 0));
    if (!clock) {
        return {};
    }
    Time time = clock->time;
    if (clock->hasHours) {
        const bool isPastMidnight = m_lastTimeOfDay && *m_lastTimeOfDay - time > 20h && time < 24h;
        time += isPastMidnight ? 24h : 0h;
        m_lastTimeOfDay = time;
    }
    return {Outcome::Read, isNegative ? -time : time};
}

TimeReader::Result TimeReader::readDate(const QString& text) {
    const qsizetype colon = text.indexOf(':');
    const qsizetype gap = std::max(text.lastIndexOf(' ', colon), text.lastIndexOf('T', colon));
    const std::optional<Clock> clock = parseClock(text.mid(gap + 1));
    if (gap < 1 || !clock || !clock->hasHours || clock->time > 24h) {
        return {};
    }
    if (const QString day = text.first(gap).trimmed(); day != m_lastDayText) {
        m_lastDay = readDay(day);
        m_lastDayText = day;
    }
    return {m_lastDay.outcome, m_lastDay.time + clock->time};
}

TimeReader::Result TimeReader::readDay(const QString& text) {
    // As pandas writes a length of time.
    static const QRegularExpression elapsed(R"(^(\d{1,4}) days?$)");
    if (const auto match = elapsed.match(text); match.hasMatch()) {
        return {Outcome::Read, 24h * match.captured(1).toInt()};
    }
    if (const auto day = parseDay(text, {"%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d.%m.%Y", "%d.%m.%y",
                                         "%d %b %Y", "%d-%b-%Y", "%b %d %Y"})) {
        return {Outcome::Read, *day};
    }
    const auto dayFirst = m_dayOrder == DayOrder::MonthFirst
                              ? std::nullopt
                              : parseDay(text, {"%d/%m/%Y", "%d-%m-%Y", "%d/%m/%y"});
    const auto monthFirst = m_dayOrder == DayOrder::DayFirst
                                ? std::nullopt
                                : parseDay(text, {"%m/%d/%Y", "%m-%d-%Y", "%m/%d/%y"});
    if (dayFirst && monthFirst) {
        // A date such as 6/6 is the same in both orders, so it needs no day order.
        return {dayFirst == monthFirst ? Outcome::Read : Outcome::NeedsDayOrder, *dayFirst};
    }
    const std::optional<Time> day = dayFirst ? dayFirst : monthFirst;
    if (!day) {
        return {};
    }
    m_dayOrder = dayFirst ? DayOrder::DayFirst : DayOrder::MonthFirst;
    return {Outcome::Read, *day};
}

} // namespace murmr
