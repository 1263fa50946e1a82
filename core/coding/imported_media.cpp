#include "core/coding/imported_media.h"

#include "core/base/text.h"
#include "core/media/probe.h"
#include "core/project/project.h"

namespace murmr::coding {

void requireAsImported(const MediaFile& file, const Job& job) {
    if (std::chrono::abs(probeMedia(file.path, job).duration - file.duration) > durationTolerance) {
        throw InputError({Text::tr("This is not the file that was imported: it has another length."),
                          Text::tr("Put the original back, or import the session again."), file.path});
    }
}

} // namespace murmr::coding
