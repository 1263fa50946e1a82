#include "core/report/source.h"

#include "core/base/text.h"
#include "core/structure/window_stretch.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace murmr::report {

Source::Source(const Project& project, bool usesPseudonyms, const Job& job) : m_project(project) {
    std::optional<Run> current = project.currentRun();
    if (!current) {
        throw InputError({Text::tr("The project has not been analysed."),
                          Text::tr("Run “murmr-cli analyze” first."), project.path()});
    }
    m_run = std::move(*current);
    m_isStale = m_run.input != project.sessions() || m_run.settings != project.settings();
    if (usesPseudonyms) {
        m_names = Pseudonyms(project, job);
    }
    for (SessionResult& session : m_run.sessions) {
        m_realNames << session.entry.name();
        session.entry.adjustments.name = m_names.session(m_realNames.back());
        session.entry.adjustments.condition = m_names.inText(session.entry.adjustments.condition);
        for (QString& person : session.people) {
            person = m_names.person(person);
        }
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
    for (const Note& note : m_run.notes) {
        if (note.session == session) {
            remedy << note.what;
        }
    }
    remedy << Text::tr("Choose one of: %1.").arg(m_realNames.join(", "));
    throw InputError(
        {Text::tr("The current run has no session “%1”.").arg(session), remedy.join(' '), m_project.path()});
}

Session Source::streamsOf(std::size_t session, const Job& job) const {
    Session streams = m_project.prepare(m_run.sessions.at(session).entry, m_run.settings, job);
    for (Member& member : streams.members) {
        member.name = m_names.person(member.name);
    }
    return streams;
}

QStringList Source::problemsOf(std::size_t session) const {
    Notes notes = m_project.recording(m_run.sessions.at(session).entry.recording).notes;
    std::ranges::copy_if(m_run.notes, std::back_inserter(notes), [&](const Note& note) {
        return note.session == m_realNames.at(static_cast<qsizetype>(session));
    });
    QStringList problems;
    for (const Note& note : notes) {
        QStringList place{m_names.person(note.participant), m_names.file(QFileInfo(note.file).fileName())};
        place.removeAll(QString());
        const QString what = m_names.inText(note.what);
        problems << (place.isEmpty() ? what : Text::tr("%1: %2").arg(place.join(", "), what));
    }
    problems.removeDuplicates();
    return problems;
}

QString safeFileName(QString name) {
    static const QRegularExpression forbidden(R"([\x00-\x1F/\\:*?"<>|]|^[. ]|[. ]$)");
    // Up to three bytes each, and file systems take 255.
    constexpr int longestName = 70;
    name.truncate(longestName);
    return name.replace(forbidden, "_");
}

bool isSimulated(const SessionResult& session) {
    static const QRegularExpression simulated(R"(^simulated-\d+$)");
    return session.entry.folderName.contains(simulated);
}

std::vector<IntervalSet> patternSpansOf(const Run& run, std::size_t session, int pair) {
    std::vector<IntervalSet> spans(run.patterns ? run.patterns->clusters.size() : 0);
    for (const PatternWindow& window :
         std::ranges::equal_range(run.windowsOf(session), pair, {}, &PatternWindow::pair)) {
        if (window.cluster != noCluster) {
            spans[window.cluster].append(ownStretchOf(run.sessions[session].structure, window.window));
        }
    }
    return spans;
}

} // namespace murmr::report
