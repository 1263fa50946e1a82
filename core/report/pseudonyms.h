#pragma once

#include "core/project/project.h"

#include <QHash>

namespace murmr::report {

/// Stand-ins for a project's names: S1 for a session, P1 for a person and C1 for a coder. They sort as the
/// names do, and are the same in every output for as long as the project has the same names.
class Pseudonyms {
public:
    /// Changes nothing.
    Pseudonyms() = default;
    explicit Pseudonyms(const Project& project, const Job& job = Job());

    bool isOn() const { return m_isOn; }
    QString session(const QString& name) const { return lookUp(m_sessions, name); }
    QString person(const QString& name) const { return lookUp(m_people, name); }
    QString coder(const QString& name) const { return lookUp(m_coders, name); }
    /// Keeps only its suffix, since a file may be called after anyone.
    QString file(const QString& name) const;
    /// Replaces names, folder names and the words of people's names wherever they stand as words, in any
    /// case. Names of one Latin letter or up to two digits stay, since they name no one and are words too.
    QString inText(const QString& text) const;
    /// For a text cell of any table.
    QString inColumn(const QString& column, const QString& text) const;

private:
    using Names = QHash<QString, QString>;

    QString lookUp(const Names& names, const QString& name) const;
    void addSpelling(const QString& spelling, const QString& standIn);

    bool m_isOn = false;
    Names m_sessions;
    Names m_people;
    Names m_coders;
    /// Case-folded.
    Names m_spellings;
};

} // namespace murmr::report
