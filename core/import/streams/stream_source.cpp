#include "core/import/streams/stream_source.h"

#include "core/base/text.h"
#include "core/import/profile.h"

namespace murmr {

void askForTimeUnit(const Phrase& evidence, const QString& file, std::int64_t line) {
    throw UnmappedTable({Text::phrase("The unit of the times is unclear.").then(evidence),
                         Text::phrase("End the columns' names in their unit, as in time_ms (s, ms, us, ns or "
                                      "ticks), or give a profile with a “time_unit”."),
                         file, line});
}

} // namespace murmr
