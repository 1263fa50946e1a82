#pragma once

#include "core/report/privacy/pseudonyms.h"

namespace murmr::report {

/// The current run. Throws InputError where there is none.
Run analysedRun(const Project& project);

/// A project's current run under the names that outputs show.
class Source {
public:
    /// Throws InputError where the project has not been analysed.
    Source(const Project& project, bool usesPseudonyms, const Job& job = Job());

    const Project& project() const { return m_project; }
    const Run& run() const { return m_run; }
    const Pseudonyms& names() const { return m_names; }
    /// Whether sessions or settings have changed since the run.
    bool isStale() const { return m_isStale; }

    /// By its real name. Throws InputError, with the reason where the analysis left it out.
    std::size_t indexOf(const QString& session) const;
    Session streamsOf(std::size_t session, const Job& job = Job()) const;
    coding::CodingData codingData(const Job& job = Job()) const;
    /// The problems that the import and the analysis reported, without paths.
    QStringList problemsOf(std::size_t session) const;
    /// For file names: safe on any system, and different for each session.
    QString fileStemOf(std::size_t session) const { return m_fileStems.at(static_cast<qsizetype>(session)); }

private:
    const Project& m_project;
    Run m_run;
    Pseudonyms m_names;
    bool m_isStale = false;
    QStringList m_realNames;
    QStringList m_fileStems;
};

/// `name` without what some system forbids in a file's name.
QString safeFileName(QString name);

bool isSimulated(const SessionResult& session);

/// When a pair was in each pattern, by cluster.
std::vector<IntervalSet> patternSpansOf(const Run& run, std::size_t session, int pair);

} // namespace murmr::report
