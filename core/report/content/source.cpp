#include "core/report/content/source.h"

#include "core/base/text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace murmr::report {

Run analysedRun(const Project& project) {
    std::optional<Run> current = project.currentRun();
    if (!current) {
        throw InputError({Text::tr("The project has not been analysed."),
                          Text::tr("Run “murmr-cli analyze” first."), project.path()});
    }
    return std::move(*current);
}

Source::Source(const Project& project, bool usesPseudonyms, const Job& job)
    : m_project(project), m_run(analysedRun(project)),
      m_names(usesPseudonyms ? Pseudonyms(project, job) : Pseudonyms()),
      m_isStale(m_run.input != project.sessions() || m_run.settings != project.settings()) {
    const std::vector<SessionEntry> real = m_run.input;
    m_run = m_names.appliedTo(std::move(m_run));
    for (SessionResult& session : m_run.sessions) {
        m_realNames << std::ranges::find(real, session.entry.recording, &SessionEntry::recording)->name();
        session.entry.adjustments.condition = m_names.inText(session.entry.adjustments.condition);
        const QString stem = safeFileName(session.entry.name());
        QString unique = stem;
        for (int copy = 2; m_fileStems.contains(unique, Qt::CaseInsensitive); ++copy) {
            unique = stem + '-' + QString::number(copy);
        }
        m_fileStems << unique;
    }
    for (Pattern& pattern : m_run.patterns ? std::span(m_run.patterns->clusters) : std::span<Pattern>()) {
        pattern.name = m_names.inText(pattern.name);
    }
}

std::size_t Source::indexOf(const QString& session) const {
    if (const qsizetype index = m_realNames.indexOf(session); index >= 0) {
        return index;
    }
    QStringList remedy;
    for (const Problem& problem : m_run.problems) {
        if (problem.session == session) {
            remedy << problem.what.text();
        }
    }
    remedy << Text::tr("Choose one of: %1.").arg(m_realNames.join(", "));
    throw InputError(
        {Text::tr("The current run has no session “%1”.").arg(session), remedy.join(' '), m_project.path()});
}

Session Source::streamsOf(std::size_t session, const Job& job) const {
    return m_project.prepare(m_run.sessions.at(session), m_run.settings, job);
}

coding::CodingData Source::codingData(const Job& job) const {
    return m_names.appliedTo(coding::loadCodingData(m_project, &m_run, job));
}

QStringList Source::problemsOf(std::size_t session) const {
    Problems problems = m_project.recording(m_run.sessions.at(session).entry.recording).problems;
    std::ranges::copy_if(m_run.problems, std::back_inserter(problems), [&](const Problem& problem) {
        return problem.session == m_realNames.at(static_cast<qsizetype>(session));
    });
    QStringList problemTexts;
    for (const Problem& problem : m_names.appliedTo(problems)) {
        QStringList place{problem.participant, m_names.file(QFileInfo(problem.file).fileName())};
        place.removeAll(QString());
        const QString what = m_names.inText(problem.what.text());
        problemTexts << (place.isEmpty() ? what : Text::tr("%1: %2").arg(place.join(", "), what));
    }
    problemTexts.removeDuplicates();
    return problemTexts;
}

QString safeFileName(QString name) {
    static const QRegularExpression forbidden(R"([\x00-\x1F/\\:*?"<>|]|^[. ]|[. ]$)");
    static const QRegularExpression device(R"(^(CON|PRN|AUX|NUL|COM\d|LPT\d)(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    // A character takes up to three bytes in UTF-8, and file systems allow 255 bytes per name.
    constexpr int longestName = 70;
    name.truncate(longestName);
    name.replace(forbidden, "_");
    return name.isEmpty() || name.contains(device) ? '_' + name : name;
}

bool isSimulated(const SessionResult& session) {
    static const QRegularExpression simulated(R"(^simulated-\d+$)");
    return session.entry.folderName.contains(simulated);
}

std::vector<IntervalSet> patternSpansOf(const Run& run, std::size_t session, int pair) {
    std::vector<IntervalSet> spans(run.patterns ? run.patterns->clusters.size() : 0);
    for (const Episode& episode :
         run.patterns ? run.patterns->episodesOf(session, pair) : std::span<Episode>()) {
        spans[episode.cluster].append(episode.span);
    }
    return spans;
}

} // namespace murmr::report
