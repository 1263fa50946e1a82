#include "core/report/pseudonyms.h"

#include "core/coding/ledger.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace murmr::report {
namespace {

/// For a spelling that fits several people.
constexpr const char* someone = "[…]";

QHash<QString, QString> numbered(QStringList names, QChar letter) {
    names.sort();
    names.removeDuplicates();
    const auto digits = static_cast<int>(QString::number(names.size()).size());
    QHash<QString, QString> standIns;
    for (const QString& name : names) {
        const QString number = QString::number(standIns.size() + 1).rightJustified(digits, '0');
        standIns.insert(name, letter + number);
    }
    return standIns;
}

QString spellingKey(const QString& text) {
    return text.normalized(QString::NormalizationForm_C).toCaseFolded();
}

/// A word ends where the case changes too, as in AnnaHead. Some scripts have no gaps between words.
QString wordPattern(const QString& spelling) {
    static const QRegularExpression gapless(R"([\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}])");
    QString word = "(?i:" + QRegularExpression::escape(spelling) + ')';
    if (spelling.contains(gapless)) {
        return word;
    }
    const QString before =
        spelling.front().isDigit() ? R"((?<!\d))" : R"((?:(?<![\p{Lu}\p{Ll}])|(?<=\p{Ll})(?=\p{Lu})))";
    return before + word + (spelling.back().isDigit() ? R"((?!\d))" : R"((?=s?(?!\p{Ll})))");
}

} // namespace

Pseudonyms::Pseudonyms(const Project& project, const Job& job) : m_isOn(true) {
    const std::optional<Run> run = project.currentRun();
    std::vector<SessionEntry> entries = project.sessions();
    for (const SessionEntry& entry : run ? run->input : std::vector<SessionEntry>()) {
        if (std::ranges::count(entries, entry) == 0) {
            entries.push_back(entry);
        }
    }
    QStringList sessions;
    QStringList people;
    QStringList folders;
    for (const SessionEntry& entry : entries) {
        job.checkpoint();
        sessions << entry.name();
        for (const Participant& participant : project.recording(entry.recording).participants) {
            people << entry.adjustments.nameOf(participant.name);
            folders << participant.name;
        }
    }
    const QStringList coders = coding::loadLedger(project, run ? &*run : nullptr, job).coders();
    m_sessions = numbered(sessions, 'S');
    m_people = numbered(people, 'P');
    m_coders = numbered(coders, 'C');

    static const QRegularExpression betweenWords(R"([^\p{L}\p{M}]+)");
    const auto addPerson = [this](const QString& name, const QString& standIn) {
        for (const QString& spelling : name.split(betweenWords, Qt::SkipEmptyParts) + QStringList{name}) {
            addSpelling(spelling, standIn);
        }
    };
    for (qsizetype i = 0; i < people.size(); ++i) {
        addPerson(people[i], m_people[people[i]]);
        addPerson(folders[i], m_people[people[i]]);
    }
    for (const QString& name : coders) {
        addPerson(name, m_coders[name]);
    }
    for (const SessionEntry& entry : entries) {
        addSpelling(entry.name(), m_sessions[entry.name()]);
        addSpelling(entry.folderName, m_sessions[entry.name()]);
    }
}

void Pseudonyms::addSpelling(const QString& spelling, const QString& standIn) {
    static const QRegularExpression nameless(R"(^([A-Za-z]|\d{0,2})$)");
    if (!spelling.contains(nameless)) {
        QString& known = m_spellings[spellingKey(spelling)];
        known = known.isEmpty() || known == standIn ? standIn : QString(someone);
    }
}

QString Pseudonyms::lookUp(const Names& names, const QString& name) const {
    return names.contains(name) ? names[name] : inText(name);
}

QString Pseudonyms::file(const QString& name) const {
    return m_isOn && !name.isEmpty() ? "*." + QFileInfo(name).suffix() : name;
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
                  m_spellings.value(spellingKey(match.captured()), someone);
        done = match.capturedEnd();
    }
    return result + original.mid(done);
}

QString Pseudonyms::inColumn(const QString& column, const QString& text) const {
    static const QStringList ofPeople{"participant", "a", "b", "source", "target"};
    static const QStringList ofKeywords{"scope", "channel", "metric", "measure", "caveat",
                                        "tier",  "method",  "key",    "feature", "created"};
    if (column == "session") {
        return session(text);
    }
    if (column == "coder" || column == "other") {
        return coder(text);
    }
    if (column == "file") {
        return file(text);
    }
    if (column == "members") {
        QStringList groups = text.split(" | ");
        for (QString& group : groups) {
            QStringList members = group.split(" + ");
            std::ranges::transform(members, members.begin(),
                                   [this](const QString& name) { return person(name); });
            group = members.join(" + ");
        }
        return groups.join(" | ");
    }
    if (ofPeople.contains(column)) {
        return person(text);
    }
    return ofKeywords.contains(column) ? text : inText(text);
}

} // namespace murmr::report
