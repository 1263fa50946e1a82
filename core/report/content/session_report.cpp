#include "core/base/language.h"
#include "core/report/content/reports.h"
#include "core/report/content/sections.h"
#include "core/report/content/wording.h"

namespace murmr::report {
namespace {

Blocks questionsOf(const Findings& findings) {
    constexpr qsizetype mostFromFindings = 5;
    QStringList questions;
    for (const Finding& finding : findings) {
        if (!finding.question.isEmpty() && questions.size() < mostFromFindings) {
            questions << finding.question;
        }
    }
    questions << Text::tr("What mattered in this session that the headsets could not have measured?")
              << Text::tr("What would you keep next time, and what would you try differently?");
    ItemList items;
    for (const QString& question : questions) {
        items.push_back({QString::number(items.size() + 1), question});
    }
    return {items};
}

} // namespace

QStringList cautionsOf(const Source& source, std::span<const PatternWindow> windows) {
    QStringList cautions;
    if (hasPatterns(source.run()) && !hasFirmPatterns(source.run())) {
        cautions << Text::tr("Weak structure: the data shows no distinct ways of working together, so no "
                             "finding rests on patterns.");
    } else if (source.run().patterns && !hasPatterns(source.run())) {
        cautions << Text::tr("There was too little data to find patterns of working together.");
    }
    if (const auto unfamiliar = std::ranges::count_if(windows, &PatternWindow::isUnfamiliar);
        unfamiliar * 10 > std::ssize(windows)) {
        cautions << Text::tr("For %1 of the time, the pairs were unlike anything that the saved model knows, "
                             "so its patterns may not fit.")
                        .arg(percentText(static_cast<double>(unfamiliar) /
                                         static_cast<double>(windows.size())));
    }
    if (source.isStale()) {
        cautions << Text::tr("The project has changed since this analysis.");
    }
    return cautions;
}

Report completed(Report report, const Source& source, const Options& options,
                 const std::vector<SectionChoice>& choices,
                 const std::vector<std::function<Blocks()>>& makers) {
    if (!options.title.trimmed().isEmpty()) {
        report.subtitle = report.title + " · " + report.subtitle;
        report.title = source.names().inText(options.title.simplified());
    }
    if (!translationNotice().isEmpty()) {
        report.footer += " · " + translationNotice();
    }
    if (!options.notes.trimmed().isEmpty()) {
        Blocks& first = report.sections.front().blocks;
        first.emplace_back(Paragraph{Text::tr("Notes"), Paragraph::Tone::Heading});
        first.emplace_back(Paragraph{source.names().inText(options.notes.trimmed())});
    }
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (Blocks blocks = options.omitted.contains(choices[i].key) ? Blocks() : makers.at(i)();
            !blocks.empty()) {
            report.sections.push_back({choices[i].key, choices[i].title, std::move(blocks)});
        }
    }
    return report;
}

Report sessionReport(const Source& source, std::size_t session, const Options& options, const Job& job) {
    const SessionFacts facts(source, session, job);
    const Findings findings = findingsOf(facts);
    QStringList about{Text::tr("%1 people").arg(facts.size()), lengthText(toSeconds(facts.result.duration())),
                      facts.result.entry.adjustments.condition};
    about.removeAll(QString());
    return completed({Text::tr("Session report: %1").arg(facts.result.entry.name()),
                      about.join(" · "),
                      footerOf(source.run(), isSimulated(facts.result)),
                      {{"summary", {}, firstPageOf(facts, findings)}}},
                     source, options, sessionSections(),
                     {[&] { return sociogramsOf(facts); }, [&] { return timelineOf(facts); },
                      [&] { return pairTableOf(facts); }, [&] { return keyMomentsOf(facts, findings, job); },
                      [&] { return questionsOf(findings); }, [&] { return completenessOf(facts); }});
}

} // namespace murmr::report
