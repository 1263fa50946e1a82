#include "core/base/text.h"
#include "core/project/file_format.h"
#include "core/project/schema.h"

// A released schema is never edited. A change is a migration at the end of its list.

namespace murmr {
namespace {

constexpr const char* packSchema = R"(
CREATE TABLE pack (token TEXT NOT NULL);
CREATE TABLE code (id INTEGER NOT NULL UNIQUE, name TEXT NOT NULL, description TEXT NOT NULL);
CREATE TABLE coded_window (token TEXT NOT NULL UNIQUE, length INTEGER NOT NULL, code INTEGER, comment TEXT);
CREATE TABLE clip (
    coded_window TEXT NOT NULL,
    person INTEGER NOT NULL,
    has_picture INTEGER NOT NULL,
    has_sound INTEGER NOT NULL,
    mp4 BLOB NOT NULL,
    PRIMARY KEY (coded_window, person)
);
)";

} // namespace

FileFormat projectFormat() {
    return {
        .applicationId = 0x4D55524D, // "MURM"
        .schema = projectSchema,
        .migrations = {},
        .foreign = {Text::tr("This is not a MURMR project."),
                    Text::tr("Name a project file, which comes before the recordings on the command line.")},
        .newer = {Text::tr("A newer MURMR saved this project."), Text::tr("Update MURMR to open it.")},
        .damaged = {Text::tr("The project is damaged."),
                    Text::tr("Restore it from a backup, or import the recordings into a new one.")}};
}

FileFormat packFormat() {
    return {.applicationId = 0x4D555250, // "MURP"
            .schema = packSchema,
            .migrations = {},
            .foreign = {Text::tr("This is not a coder pack."),
                        Text::tr("Choose a file that ends in .murmr-pack.")},
            .newer = {Text::tr("A newer MURMR wrote this pack."), Text::tr("Update MURMR to open it.")},
            .damaged = {Text::tr("The coder pack is damaged."), Text::tr("Ask for it to be sent again.")}};
}

} // namespace murmr
