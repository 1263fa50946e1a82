#include "core/import/streams/file_content.h"

#include "core/base/text.h"
#include "core/import/limits.h"

namespace murmr {

FileContent passedOver(const QString& path, const QString& what, const QString& remedy) {
    return {.notes = {{what, remedy, path}}};
}

FileContent emptyFile(const QString& path) {
    return passedOver(path, Text::tr("The file is empty, and was passed over."),
                      Text::tr("If it should hold a stream, copy or export it again."));
}

Note tooManySpeakersNote(const QString& file, std::int64_t line) {
    return {Text::tr("The file has more than the limit of %1 speakers or tiers.").arg(mostSpeakers),
            Text::tr("Keep those of this session."), file, line};
}

Note tooManyObjectsNote(const QString& file, std::int64_t line) {
    return {
        Text::tr("With this file, the session has more than the limit of %1 objects.").arg(mostSceneObjects),
        Text::tr("Keep those that people may look at together."), file, line};
}

} // namespace murmr
