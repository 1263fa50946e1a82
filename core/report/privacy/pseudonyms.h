#pragma once

#include "core/coding/coding_data.h"

#include <QHash>
#include <QSet>

namespace murmr::report {

/// Stand-ins for a project's names: S1 for a session, P1 for a person and C1 for a coder. Their order comes
/// from the project's secret, so it tells nothing of the names. They are the same in every output for as long
/// as the project has the same names.
class Pseudonyms {
public:
    /// Changes nothing.
    Pseudonyms() = default;
    explicit Pseudonyms(const Project& project, const Job& job = Job());

    bool isOn() const { return m_isOn; }

    /// With stand-ins for sessions, people and coders, and sorted by those, since the order of the real names
    /// would give them away. Free text stays as it is.
    std::vector<SessionEntry> appliedTo(std::vector<SessionEntry> entries) const;
    Run appliedTo(Run run) const;
    coding::CodingData appliedTo(coding::CodingData codingData) const;
    /// Also removes quoted text, since a file, a tier or a stream may be named after a person.
    Problems appliedTo(Problems problems) const;

    QString person(const QString& name) const { return lookUp(m_people, name); }
    /// Keeps only its suffix, unless that is part of a name.
    QString file(const QString& name) const;
    /// Replaces names, folder names and the words of people's names wherever they stand as words, in any
    /// case. Names of one Latin letter or up to two digits stay, since they name no one and are words too.
    QString inText(const QString& text) const;
    /// For a text cell of any table that was made from the results of appliedTo().
    QString inColumn(const QString& column, const QString& text) const;

private:
    /// For a spelling that fits several people, and for text that may name anyone.
    static constexpr const char* withheld = "[…]";

    using Names = QHash<QString, QString>;

    struct Group {
        QString session;
        /// By the name that they were recorded under.
        std::map<QString, QString> people;
    };

    SessionEntry renamed(SessionEntry entry) const;
    QString lookUp(const Names& names, const QString& name) const;
    void addPerson(const QString& name, const QString& standIn);
    void addSpelling(const QString& spelling, const QString& standIn);

    bool m_isOn = false;
    /// By folder name.
    QHash<QString, Group> m_groups;
    /// By the name that is shown.
    Names m_sessions;
    Names m_people;
    Names m_coders;
    QSet<QString> m_standIns;
    /// Case-folded.
    Names m_spellings;
};

} // namespace murmr::report
