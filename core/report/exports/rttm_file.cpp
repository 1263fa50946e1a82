#include "core/base/text.h"
#include "core/report/exports/open_formats.h"

namespace murmr::report {

QByteArray rttmOf(const Session& session) {
    // RTTM separates its fields with spaces.
    const auto field = [](const QString& name) { return name.simplified().replace(' ', '_'); };
    std::multimap<Time, QString> lines;
    for (const Member& member : session.members) {
        for (const Interval segment : member.speech) {
            lines.emplace(segment.start, QString("SPEAKER %1 1 %2 %3 <NA> <NA> %4 <NA> <NA>\n")
                                             .arg(field(session.name), secondsText(segment.start),
                                                  secondsText(segment.length()), field(member.name)));
        }
    }
    QByteArray bytes;
    for (const auto& [start, line] : lines) {
        bytes += line.toUtf8();
    }
    return bytes;
}

} // namespace murmr::report
