#pragma once

#include "core/import/session/read_file.h"
#include "core/import/speakers.h"

namespace murmr {

/// The one of `names` that is this name, whatever its letter case; or empty.
QString findName(const QString& name, const QStringList& names);

/// A session's people, and the names that lead to them.
class Roster {
public:
    /// The people are the subfolders. Without any, they are named after the files, or else are the speakers.
    /// Throws InputError past the limit on people.
    Roster(const SessionFolder& folder, const std::vector<LoadedFile>& files, const SpeakerMap& speakers);

    /// Sorted.
    const QStringList& people() const { return m_people; }
    /// The people are only what the files call their speakers, so a speakers map may bring new ones.
    bool isOpen() const { return m_isOpen; }

    QString named(const QString& name) const { return findName(name, m_people); }
    /// The one person whom the name of a file or tier mentions; or empty.
    QString mentionedIn(const QString& name) const;
    /// The owner of a file whose content names nobody, from its folder, the speakers map or its name. May be
    /// empty.
    QString ownerOf(const SessionFile& file) const;
    /// What the speakers map says of a name in a file. Throws InputError if that leads to none of the people.
    std::optional<SpeakerRole> mapped(const QString& name, const SessionFile& file) const;

private:
    QStringList peopleOfFolders(const SessionFolder& folder, const std::vector<LoadedFile>& files) const;
    QStringList peopleOfFiles(const std::vector<LoadedFile>& files, bool hasSpeakers) const;
    QStringList speakersOf(const std::vector<LoadedFile>& files) const;
    const SpeakerRole* roleOf(const QString& name) const;

    QString m_sessionName;
    SpeakerMap m_speakers;
    QStringList m_people;
    bool m_isOpen = false;
};

/// The speakers map's key for a name in a person's own file, such as `A/labels`. The prefix is needed because
/// several people's files may use the same name.
QString qualifiedName(const QString& name, const SessionFile& file);

/// Throws InputError if a session cannot have this many people.
void checkPeopleCount(qsizetype count, const QString& folder);

} // namespace murmr
