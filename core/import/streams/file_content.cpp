#include "core/import/streams/file_content.h"

#include "core/base/text.h"
#include "core/import/limits.h"

namespace murmr {

FileContent passedOver(const QString& path, const Phrase& what, const Phrase& remedy) {
    return {.problems = {{what, remedy, path}}};
}

FileContent emptyFile(const QString& path) {
    return passedOver(path, Text::phrase("The file is empty, and was passed over."),
                      Text::phrase("If it should hold a stream, copy or export it again."));
}

Problem tooManySpeakersProblem(const QString& file, std::int64_t line) {
    return {Text::phrase("The file has more than the limit of %1 speakers or tiers.").arg(mostSpeakers),
            Text::phrase("Keep those of this session."), file, line};
}

Problem tooManyObjectsProblem(const QString& file, std::int64_t line) {
    return {Text::phrase("With this file, the session has more than the limit of %1 objects.")
                .arg(mostSceneObjects),
            Text::phrase("Keep those that people may look at together."), file, line};
}

} // namespace murmr
