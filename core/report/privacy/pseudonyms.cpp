#include "core/report/privacy/pseudonyms.h"

#include "core/project/coding_store.h"

#include <QFileInfo>
#include <QMessageAuthenticationCode>
#include <QRegularExpression>

namespace murmr::report {
namespace {

QHash<QString, QString> numbered(const QStringList& names, QChar letter, const QByteArray& secret) {
    std::map<QByteArray, QString> shuffled;
    for (const QString& name : names) {
        shuffled[QMessageAuthenticationCode::hash((letter + name).toUtf8(), secret,
                                                  QCryptographicHash::Sha256)] = name;
    }
    const auto digits = static_cast<int>(QString::number(shuffled.size()).size());
    QHash<QString, QString> standIns;
    for (const auto& [key, name] : shuffled) {
        const QString number = QString::number(standIns.size() + 1).rightJustified(digits, '0');
        standIns.insert(name, letter + number);
    }
    return standIns;
}

/// A session as the run or the project has it, with everyone who was ever recorded or labelled in it.
struct Roster {
    SessionEntry entry;
    std::set<QString> people;
};

/// The run's come first.
std::vector<Roster> rostersOf(const Project& project, const coding::Records& records, const Job& job) {
    std::vector<SessionEntry> entries = project.currentRun().value_or(Run()).input;
    for (const SessionEntry& entry : project.sessions()) {
        if (std::ranges::count(entries, entry) == 0) {
            entries.push_back(entry);
        }
    }
    std::map<QString, std::set<QString>> labelled;
    for (const auto& [id, window] : records.windows) {
        labelled[window.place.folder].insert({window.place.a, window.place.b});
    }
    std::vector<Roster> rosters;
    for (const SessionEntry& entry : entries) {
        job.checkpoint();
        Roster& roster = rosters.emplace_back(Roster{entry, labelled[entry.folderName]});
        for (const Participant& participant : project.recording(entry.recording).participants) {
            roster.people.insert(participant.name);
        }
    }
    for (const auto& [folder, people] : labelled) {
        if (std::ranges::count(entries, folder, &SessionEntry::folderName) == 0) {
            rosters.emplace_back().entry.folderName = folder;
            rosters.back().people = people;
        }
    }
    return rosters;
}

QString spellingKey(const QString& text) {
    return text.normalized(QString::NormalizationForm_C).toCaseFolded();
}

/// A word ends where the case changes too, as in AnnaHead and VRAnna. Some scripts have no gaps between
/// words.
QString wordPattern(const QString& spelling) {
    static const QRegularExpression gapless(R"([\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}])");
    QString word = "(?i:" + QRegularExpression::escape(spelling) + ')';
    if (spelling.contains(gapless)) {
        return word;
    }
    const QString before = spelling.front().isDigit()
                               ? R"((?<!\d))"
                               : R"((?:(?<![\p{Lu}\p{Ll}])|(?<=\p{Ll})(?=\p{Lu})|(?=\p{Lu}\p{Ll})))";
    return before + word + (spelling.back().isDigit() ? R"((?!\d))" : R"((?=s?(?!\p{Ll})))");
}

} // namespace

Pseudonyms::Pseudonyms(const Project& project, const Job& job) : m_isOn(true) {
    const coding::CodingData records{coding::Store::read(project)};
    const std::vector<Roster> rosters = rostersOf(project, records, job);
    QStringList folders;
    QStringList people;
    for (const auto& [entry, recorded] : rosters) {
        folders << entry.folderName;
        std::ranges::transform(recorded, std::back_inserter(people),
                               std::bind_front(&Adjustments::nameOf, &entry.adjustments));
    }
    const QByteArray secret = project.secret();
    const Names byFolder = numbered(folders, 'S', secret);
    m_people = numbered(people, 'P', secret);
    m_coders = numbered(records.coders(), 'C', secret);
    for (const QString& standIn : byFolder.values() + m_people.values() + m_coders.values()) {
        m_standIns << standIn;
    }

    for (const auto& [entry, recorded] : rosters) {
        Group& group = m_groups[entry.folderName];
        m_sessions[entry.name()] = group.session = byFolder[entry.folderName];
        addSpelling(entry.name(), group.session);
        addSpelling(entry.folderName, group.session);
        for (const QString& person : recorded) {
            const QString shown = entry.adjustments.nameOf(person);
            const QString& standIn = group.people.try_emplace(person, m_people[shown]).first->second;
            addPerson(shown, standIn);
            addPerson(person, standIn);
        }
    }
    for (const QString& name : records.coders()) {
        addPerson(name, m_coders[name]);
    }
}

void Pseudonyms::addPerson(const QString& name, const QString& standIn) {
    static const QRegularExpression betweenWords(R"([^\p{L}\p{M}]+)");
    static const QRegularExpression beforeCapital(R"((?<=\p{Ll})(?=\p{Lu}))");
    addSpelling(name, standIn);
    for (const QString& word : name.split(betweenWords, Qt::SkipEmptyParts)) {
        for (const QString& spelling : word.split(beforeCapital) + QStringList{word}) {
            addSpelling(spelling, standIn);
        }
    }
}

void Pseudonyms::addSpelling(const QString& spelling, const QString& standIn) {
    static const QRegularExpression nameless(R"(^([A-Za-z]|\d{0,2})$)");
    if (!spelling.contains(nameless)) {
        QString& known = m_spellings[spellingKey(spelling)];
        known = known.isEmpty() || known == standIn ? standIn : QString(withheld);
    }
}

QString Pseudonyms::lookUp(const Names& names, const QString& name) const {
    return names.contains(name) ? names[name] : inText(name);
}

QString Pseudonyms::file(const QString& name) const {
    return m_isOn && !name.isEmpty() ? "*." + QFileInfo(inText(name)).suffix() : name;
}

QString Pseudonyms::inText(const QString& text) const {
    const QString original = text.normalized(QString::NormalizationForm_C);
    const QString folded = original.toCaseFolded();
    QStringList present = m_spellings.keys();
    present.removeIf([&](const QString& spelling) { return !folded.contains(spelling); });
    if (present.isEmpty()) {
        return text;
    }
    std::ranges::sort(present, std::greater(), &QString::size);
    std::ranges::transform(present, present.begin(), wordPattern);
    const QRegularExpression anySpelling(present.join('|'));
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : anySpelling.globalMatch(original)) {
        result += original.mid(done, match.capturedStart() - done) +
                  m_spellings.value(spellingKey(match.captured()), withheld);
        done = match.capturedEnd();
    }
    return result + original.mid(done);
}

QString Pseudonyms::inColumn(const QString& column, const QString& text) const {
    static const QStringList ofNames{"session", "participant", "a",     "b",
                                     "source",  "target",      "coder", "other"};
    static const QStringList ofKeywords{"scope",  "channel", "metric",  "measure", "caveat", "tier",
                                        "method", "key",     "feature", "created", "members"};
    if (column == "file") {
        return file(text);
    }
    const bool isSafe =
        ofKeywords.contains(column) || (ofNames.contains(column) && m_standIns.contains(text));
    return isSafe ? text : inText(text);
}

} // namespace murmr::report
