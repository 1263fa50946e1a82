#pragma once

#include "core/base/time.h"
#include "core/import/profile.h"

#include <string_view>

namespace murmr {

inline constexpr std::chrono::days spreadsheetDayOf1970{25'569};

/// Reads the cells of one column as times: numbers in a unit, `mm:ss.fff`, times of day, and dates with a
/// time. Dates become Unix time, as UTC unless they name an offset.
class TimeReader {
public:
    enum class Outcome { Read, Missing, NotATime, OutOfRange, NeedsDayOrder };
    struct Result {
        Outcome outcome = Outcome::NotATime;
        Time time{};
    };

    /// Without a unit, numbers are seconds.
    explicit TimeReader(TimeUnit unit = TimeUnit::Seconds, DayOrder dayOrder = DayOrder::Unstated,
                        char decimalMark = '.')
        : m_unit(unit), m_dayOrder(dayOrder), m_decimalMark(decimalMark) {}

    Result read(std::string_view cell);
    /// Some cell was a clock or a date, which needs no unit.
    bool hasSeenClock() const { return m_hasSeenClock; }

private:
    Result readUnusual(std::string_view cell);
    Result readNumber(std::string_view number, double value) const;
    Result readClock(const QString& text);
    Result readDate(const QString& text);
    Result readDay(const QString& text);

    TimeUnit m_unit;
    DayOrder m_dayOrder;
    char m_decimalMark;
    bool m_hasSeenClock = false;
    /// The day of the last date, which the next most likely shares.
    QString m_lastDayText;
    Result m_lastDay;
    std::optional<Time> m_lastTimeOfDay;
};

double secondsPer(TimeUnit unit);

/// For formats whose programs may write either decimal mark, and never group thousands.
std::optional<Time> parseSeconds(QString text);

} // namespace murmr
