#include "core/base/text.h"

#include <QLocale>

namespace murmr {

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

} // namespace murmr
