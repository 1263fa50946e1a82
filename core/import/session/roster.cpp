#include "core/import/session/roster.h"

#include "core/base/text.h"
#include "core/recording/object_names.h"

#include <algorithm>

namespace murmr {
namespace {

QString personKey(const QString& name) {
    return name.normalized(QString::NormalizationForm_KC).toCaseFolded().replace('_', ' ').simplified();
}

/// Keeps the first spelling of each name.
QStringList distinctPeople(const QStringList& names) {
    std::map<QString, QString> byKey;
    for (const QString& name : names) {
        byKey.try_emplace(personKey(name), name.normalized(QString::NormalizationForm_C));
    }
    QStringList people;
    for (const auto& [key, name] : byKey) {
        people << name;
    }
    return people;
}

QString personOfFile(const QString& path, const QString& sessionName) {
    const QString stem = QFileInfo(path).completeBaseName();
    const QString name = withoutStreamWords(stem);
    if (name.isEmpty()) {
        return sessionName;
    }
    // `mic_1` makes a better name than `1`.
    return std::ranges::any_of(name, [](QChar letter) { return letter.isLetter(); }) ? name : stem;
}

bool hasUnnamedTrack(const FileContent& content) {
    return std::ranges::any_of(content.tracks, [](const Track& track) {
        return track.name.isEmpty() && !std::holds_alternative<Tier>(track.stream);
    });
}

} // namespace

Roster::Roster(const SessionFolder& folder, const std::vector<LoadedFile>& files, const SpeakerMap& speakers)
    : m_sessionName(nameOfFolder(folder.path)) {
    for (const auto& [name, role] : speakers) {
        m_speakers[personKey(name)] = role;
    }
    m_people = peopleOfFolders(folder, files);
    if (m_people.isEmpty()) {
        const QStringList named = speakersOf(files);
        const bool hasTiers = std::ranges::any_of(files, [](const LoadedFile& loaded) {
            return std::ranges::any_of(loaded.content.tracks, [](const Track& track) {
                return std::holds_alternative<Tier>(track.stream);
            });
        });
        m_people = peopleOfFiles(files, !named.isEmpty() || hasTiers);
        m_isOpen = m_people.isEmpty();
        m_people = m_isOpen ? named : m_people;
    }
    m_people.sort();
    checkPeopleCount(m_people.size(), folder.path);
}

QStringList Roster::peopleOfFolders(const SessionFolder& folder, const std::vector<LoadedFile>& files) const {
    const QStringList speakers = speakersOf(files);
    QStringList people;
    for (const QString& owner : folder.owners) {
        const bool isEmpty = std::ranges::count(folder.files, owner, &SessionFile::owner) == 0 &&
                             std::ranges::count(folder.otherFiles, owner, &SessionFile::owner) == 0;
        const bool hasStream = std::ranges::any_of(files, [&](const LoadedFile& loaded) {
            const FileContent& content = loaded.content;
            return loaded.file.owner == owner &&
                   (!content.tracks.empty() || content.unread || loaded.file.kind == FileKind::Media ||
                    plainKindOf(loaded.file.path));
        });
        if (isEmpty || hasStream || speakers.contains(owner, Qt::CaseInsensitive)) {
            people << owner;
        }
    }
    return people;
}

QStringList Roster::peopleOfFiles(const std::vector<LoadedFile>& files, bool hasSpeakers) const {
    QStringList ofMedia;
    QStringList ofTables;
    for (const auto& [file, content] : files) {
        const SpeakerRole* role = roleOf(QFileInfo(file.path).completeBaseName());
        const QString name = role != nullptr ? role->person : personOfFile(file.path, m_sessionName);
        if (!name.isEmpty() && (content.media || hasUnnamedTrack(content))) {
            (content.media ? ofMedia : ofTables) << name;
        }
    }
    const QStringList people = distinctPeople(ofMedia + ofTables);
    // Beside named speakers, a single sound file is the room's.
    return hasSpeakers && ofTables.isEmpty() && people.size() < 2 ? QStringList() : people;
}

QStringList Roster::speakersOf(const std::vector<LoadedFile>& files) const {
    QStringList names;
    for (const auto& [name, role] : m_speakers) {
        names << role.person;
    }
    for (const auto& [file, content] : files) {
        for (const Track& track : content.tracks) {
            if (file.owner.isEmpty() && roleOf(track.name) == nullptr &&
                !std::holds_alternative<Tier>(track.stream)) {
                names << track.name;
            }
        }
    }
    names.removeAll("");
    return distinctPeople(names);
}

const SpeakerRole* Roster::roleOf(const QString& name) const {
    const auto found = m_speakers.find(personKey(name));
    return found == m_speakers.end() ? nullptr : &found->second;
}

QString findName(const QString& name, const QStringList& names) {
    if (names.contains(name)) {
        return name;
    }
    const auto found = std::ranges::find(names, personKey(name), personKey);
    return found == names.end() ? QString() : *found;
}

QString Roster::mentionedIn(const QString& name) const {
    for (const QString& exact : {named(name), named(withoutStreamWords(name))}) {
        if (!exact.isEmpty()) {
            return exact;
        }
    }
    QStringList mentioned = m_people;
    mentioned.removeIf([&](const QString& person) { return !matchesAnyPhrase(name, {person}); });
    return mentioned.size() == 1 ? mentioned.front() : QString();
}

QString Roster::ownerOf(const SessionFile& file) const {
    if (!file.owner.isEmpty()) {
        return named(file.owner);
    }
    const QString stem = QFileInfo(file.path).completeBaseName();
    if (const std::optional<SpeakerRole> role = mapped(stem, file)) {
        return role->person;
    }
    const QString person = mentionedIn(stem);
    return person.isEmpty() ? named(personOfFile(file.path, m_sessionName)) : person;
}

std::optional<SpeakerRole> Roster::mapped(const QString& name, const SessionFile& file) const {
    const SpeakerRole* role = roleOf(qualifiedName(name, file));
    role = role != nullptr ? role : roleOf(name);
    if (role == nullptr || role->person.isEmpty()) {
        return role != nullptr ? std::optional(*role) : std::nullopt;
    }
    if (named(role->person).isEmpty()) {
        throw InputError(
            {Text::phrase("“%1” is mapped to “%2”, who is not in this session.").arg(name, role->person),
             Text::phrase("Under “speakers”, choose one of: %1.").arg(m_people.join(", ")), file.path});
    }
    return SpeakerRole{named(role->person), role->stream};
}

QString qualifiedName(const QString& name, const SessionFile& file) {
    return file.owner.isEmpty() ? name : file.owner + '/' + name;
}

void checkPeopleCount(qsizetype count, const QString& folder) {
    if (count > mostParticipants) {
        throw InputError(
            {Text::phrase("The session has %1 people, more than the limit of %2.")
                 .arg(count)
                 .arg(mostParticipants),
             Text::phrase("Split the group. If this is a study, give each session's people a folder each."),
             folder});
    }
}

} // namespace murmr
