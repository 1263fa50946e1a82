#include "core/import/profile.h"

#include "core/base/text.h"
#include "core/import/text/json_file.h"

#include <QDir>

#include <algorithm>

namespace murmr {

Profile loadProfile(const QString& path) {
    Profile profile = namingFile(path, [&] { return profileFromJson(readJsonFile(path)); });
    if (profile.name.isEmpty()) {
        profile.name = QFileInfo(path).completeBaseName();
    }
    return profile;
}

std::vector<Profile> loadProfiles(const QStringList& paths) {
    std::vector<Profile> profiles;
    std::ranges::transform(paths, std::back_inserter(profiles), loadProfile);
    return profiles;
}

void saveProfile(const Profile& profile, const QString& path) {
    writeJsonFile(toJson(profile), path);
}

const std::vector<Profile>& builtInProfiles() {
    static const std::vector<Profile> profiles = [] {
        std::vector<Profile> loaded;
        for (const QFileInfo& file : QDir(":/profiles").entryInfoList(QDir::Files, QDir::Name)) {
            loaded.push_back(loadProfile(file.filePath()));
        }
        std::ranges::stable_sort(loaded, {}, [](const Profile& profile) {
            return std::pair(profile.signature.isEmpty(), profile.fileWords.isEmpty());
        });
        return loaded;
    }();
    return profiles;
}

std::vector<ColumnRole> rolesOf(StreamKind kind) {
    using enum ColumnRole;
    const auto ranges = [](std::initializer_list<std::pair<ColumnRole, ColumnRole>> bounds) {
        std::vector<ColumnRole> roles;
        for (const auto& [first, last] : bounds) {
            for (ColumnRole role = first; role <= last; role = partOf(role, 1)) {
                roles.push_back(role);
            }
        }
        return roles;
    };
    switch (kind) {
    case StreamKind::Speech:
        return {Start, End, Duration, Object, Person, Valid};
    case StreamKind::Gaze:
        return {Stamp, Start, End, Duration, Object, AreaOfInterest, Person, Valid};
    case StreamKind::Rays:
        return ranges({{Stamp, Stamp}, {OriginX, Pitch}, {Person, Person}, {Valid, Valid}});
    case StreamKind::Pose:
        return ranges({{Stamp, Stamp},
                       {PositionX, EulerZ},
                       {DirectionX, DirectionZ},
                       {Person, Person},
                       {Valid, Valid}});
    case StreamKind::Objects:
        return ranges({{Stamp, Stamp}, {Object, Object}, {PositionX, EulerZ}, {Shape, MaxZ}, {Valid, Valid}});
    case StreamKind::Labelled:
        return {Start, End, Duration, Person, Tier, Object};
    }
    return {};
}

Phrase displayName(StreamKind kind) {
    const QList<Phrase> names{Text::phrase("Speech"),    Text::phrase("Gaze on objects"),
                              Text::phrase("Gaze rays"), Text::phrase("Head pose"),
                              Text::phrase("Objects"),   Text::phrase("Labels")};
    return names[static_cast<int>(kind)];
}

Phrase displayName(TimeUnit unit) {
    const QList<Phrase> names{Text::phrase("as the header says"),
                              Text::phrase("seconds"),
                              Text::phrase("milliseconds"),
                              Text::phrase("microseconds"),
                              Text::phrase("nanoseconds"),
                              Text::phrase(".NET ticks"),
                              Text::phrase("minutes"),
                              Text::phrase("spreadsheet dates")};
    return names[static_cast<int>(unit)];
}

QString displayName(ColumnRole role) {
    const auto parts = [](const QString& name) {
        return QStringList{name.arg('x'), name.arg('y'), name.arg('z')};
    };
    QStringList names{Text::tr("Time"),     Text::tr("Start"),  Text::tr("End"),
                      Text::tr("Duration"), Text::tr("Person"), Text::tr("Tier"),
                      Text::tr("Valid"),    Text::tr("Object"), Text::tr("Area of interest")};
    names << parts(Text::tr("Position %1")) << parts(Text::tr("Quaternion %1"))
          << Text::tr("Quaternion %1").arg('w') << parts(Text::tr("Euler angle about %1"))
          << parts(Text::tr("Origin %1")) << parts(Text::tr("Direction %1")) << Text::tr("Yaw")
          << Text::tr("Yaw of the other eye") << Text::tr("Pitch") << Text::tr("Shape") << Text::tr("Radius")
          << Text::tr("Size") << parts(Text::tr("Size %1")) << parts(Text::tr("Half size %1"))
          << parts(Text::tr("Least %1")) << parts(Text::tr("Greatest %1"));
    return names[static_cast<int>(role)];
}

} // namespace murmr
