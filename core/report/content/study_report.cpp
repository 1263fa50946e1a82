#include "core/report/content/reports.h"
#include "core/report/content/sections.h"
#include "core/report/content/wording.h"
#include "core/temporal/results/pattern_names.h"

#include <ranges>

namespace murmr::report {
namespace {

struct ShownColumn {
    QString key;
    QString title;
    int decimals = 2;
};

/// One statistic of the run, as parts of a report.
class Reading {
public:
    Reading(const Source& source, const QString& key, const Job& job) {
        const std::vector<Statistic> all = allStatistics();
        const Statistic& statistic = *std::ranges::find(all, key, &Statistic::key);
        m_reading = statistic.reading;
        m_result = statistic.compute({source.project(), source.run()}, job);
    }

    /// Its last chart of that kind, if the data gives one.
    void addChart(Blocks& blocks, Chart::Kind kind, const QString& key, const QString& number) const {
        const auto charts = m_result.charts | std::views::reverse;
        if (const auto chart = std::ranges::find(charts, kind, &Chart::kind); chart != charts.end()) {
            blocks.emplace_back(FigureRow{{{key, number + ' ' + chart->title, {}, *chart}}});
        }
    }

    void addTable(Blocks& blocks, const QString& title, const std::vector<ShownColumn>& columns) const {
        Grid grid{{}, std::vector<QStringList>(m_result.table.rows.size()), {}};
        for (const ShownColumn& column : columns) {
            const qsizetype index = m_result.table.columns.indexOf(column.key);
            for (std::size_t row = 0; row < grid.rows.size(); ++row) {
                grid.rows[row] << cellText(m_result.table.rows[row].at(index), column);
            }
            if (!grid.rows.empty() && std::holds_alternative<QString>(m_result.table.rows[0].at(index))) {
                grid.textColumns << static_cast<int>(grid.columns.size());
            }
            grid.columns << column.title;
        }
        blocks.emplace_back(Paragraph{title, Paragraph::Tone::Heading});
        if (!grid.rows.empty()) {
            blocks.emplace_back(grid);
        }
        addRemarks(blocks);
    }

    void addRemarks(Blocks& blocks) const {
        blocks.emplace_back(
            Paragraph{(QStringList{m_reading} + m_result.remarks).join(' '), Paragraph::Tone::Quiet});
    }

private:
    static QString cellText(const Cell& cell, const ShownColumn& column) {
        if (const auto* number = std::get_if<double>(&cell)) {
            return column.key == "p" && *number < 0.001 ? "< " + numberText(0.001, 3)
                                                        : numberText(*number, column.decimals);
        }
        const auto& text = std::get<QString>(cell);
        if (const auto* channel = std::ranges::find(allChannels, text, channelKey);
            column.key == "channel" && channel != allChannels.end()) {
            return channelTitle(*channel);
        }
        if (column.key == "metric") {
            const auto* metric = std::ranges::find(allMetrics, text, metricKey);
            return metric != allMetrics.end() ? metricTitle(*metric) : Text::tr("Eigenvector centrality");
        }
        return text;
    }

    QString m_reading;
    StatisticResult m_result;
};

QStringList studyCautions(const Source& source) {
    const Run& run = source.run();
    QStringList cautions;
    const auto addFor = [&](const QString& sentence,
                            const std::function<bool(const SessionResult&)>& applies) {
        if (const auto count = std::ranges::count_if(run.sessions, applies); count > 0) {
            cautions << sentence.arg(count == std::ssize(run.sessions)
                                         ? Text::tr("all sessions")
                                         : Text::tr("%1 of %2 sessions").arg(count).arg(run.sessions.size()));
        }
    };
    addFor(Text::tr("The data is simulated in %1."), isSimulated);
    const std::array missing{Text::tr("Speech is missing in %1."), Text::tr("Gaze is missing in %1."),
                             Text::tr("Positions are missing in %1.")};
    for (const Channel channel : measuredChannels) {
        addFor(missing.at(static_cast<int>(channel)),
               [&](const SessionResult& session) { return !session.structure.graphs.contains(channel); });
    }
    addFor(Text::tr("Head direction stands in for gaze in %1."),
           [](const SessionResult& session) { return session.caveats.usesHeadAsGaze; });
    addFor(Text::tr("The headsets may not share an origin in %1."),
           [](const SessionResult& session) { return session.caveats.hasSeparateOrigins; });
    if (run.input.size() > run.sessions.size()) {
        cautions << Text::tr("Sessions that were excluded or could not be analysed: %1.")
                        .arg(run.input.size() - run.sessions.size());
    }
    if (!run.patterns) {
        cautions << Text::tr("Only the structure was analysed, so there are no patterns.");
        return cautions << cautionsOf(source, {});
    }
    return cautions << cautionsOf(source, run.patterns->windows);
}

Blocks studyOverview(const Source& source) {
    const Run& run = source.run();
    Blocks blocks;
    if (const QStringList cautions = studyCautions(source); !cautions.isEmpty()) {
        blocks.emplace_back(Paragraph{cautions.join(' '), Paragraph::Tone::Caution});
    }
    blocks.emplace_back(Paragraph{Text::tr(
        "Figures and tables are numbered as in the paper that describes the method. The measures are "
        "proxies for behaviour, and say nothing of anyone's role or merit.")});
    if (hasPatterns(run)) {
        Grid patterns{{Text::tr("Pattern"), Text::tr("Windows"), Text::tr("Share")}};
        const auto all = std::ranges::count_if(
            run.patterns->windows, [](const PatternWindow& window) { return window.cluster != noCluster; });
        for (const Pattern& pattern : run.patterns->clusters) {
            const auto count = static_cast<double>(pattern.windowCount);
            patterns.rows.push_back({patternTitle(pattern.name), numberText(count, 0),
                                     percentText(count / static_cast<double>(all))});
        }
        blocks.insert(blocks.end(), {Paragraph{Text::tr("Patterns"), Paragraph::Tone::Heading}, patterns});
    }
    Grid sessions{{Text::tr("Session"), Text::tr("Condition"), Text::tr("Channels"), Text::tr("People"),
                   Text::tr("Duration")},
                  {},
                  {0, 1, 2}};
    for (const SessionResult& session : run.sessions) {
        QStringList channels;
        for (const Channel channel : measuredChannels) {
            channels << (session.structure.graphs.contains(channel) ? channelTitle(channel) : QString());
        }
        channels.removeAll(QString());
        const QString& condition = session.entry.adjustments.condition;
        sessions.rows.push_back({session.entry.name(), condition.isEmpty() ? "–" : condition,
                                 channels.join(", "), QString::number(session.people.size()),
                                 clockText(session.duration())});
    }
    blocks.insert(blocks.end(), {Paragraph{Text::tr("Sessions"), Paragraph::Tone::Heading}, sessions});
    return blocks;
}

Blocks structureSection(const Source& source, const Job& job) {
    Blocks blocks;
    const Reading screening(source, "screening", job);
    const Reading variation(source, "variation", job);
    screening.addChart(blocks, Chart::Kind::Lines, "figure-2a", Text::tr("Figure 2a."));
    variation.addChart(blocks, Chart::Kind::Lines, "figure-2b", Text::tr("Figure 2b."));
    variation.addChart(blocks, Chart::Kind::Bars, "figure-2c", Text::tr("Figure 2c."));
    variation.addRemarks(blocks);
    screening.addTable(blocks, Text::tr("Table 3. Group screening"),
                       {{"session", Text::tr("Session")},
                        {"reciprocity_range", Text::tr("Reciprocity, range"), 3},
                        {"reciprocity_sd", Text::tr("Reciprocity, SD"), 3},
                        {"weighted_reciprocity_sd", Text::tr("Weighted reciprocity, SD"), 3},
                        {"fused_density", Text::tr("Fused density"), 3}});
    return blocks;
}

Blocks patternsSection(const Source& source, const Job& job) {
    if (!hasPatterns(source.run())) {
        return {};
    }
    const Patterns& patterns = *source.run().patterns;
    Blocks blocks{FigureRow{
        {{"figure-3", Text::tr("Figure 3. UMAP of the windows"),
          Text::tr(
              "Each point is one pair in one window; the three dimensions are seen from their widest side. "
              "It is a picture, and no evidence that the patterns are distinct."),
          WindowMap{&patterns}}}}};
    const Reading profiles(source, "profiles", job);
    profiles.addChart(blocks, Chart::Kind::HeatMap, "figure-4", Text::tr("Figure 4."));
    profiles.addRemarks(blocks);
    Reading(source, "generality", job)
        .addTable(blocks, Text::tr("Table 4. Entropy of membership, in bits"),
                  {{"pattern", Text::tr("Pattern")},
                   {"group_entropy", Text::tr("Groups")},
                   {"largest_group_entropy", Text::tr("at most")},
                   {"pair_entropy", Text::tr("Pairs")},
                   {"largest_pair_entropy", Text::tr("at most")},
                   {"actor_entropy", Text::tr("People")},
                   {"largest_actor_entropy", Text::tr("at most")}});
    return blocks;
}

Blocks linksSection(const Source& source, const Job& job) {
    Blocks blocks;
    if (hasPatterns(source.run())) {
        Reading(source, "association", job)
            .addTable(blocks, Text::tr("Table 5. Patterns against the tertiles of each metric"),
                      {{"channel", Text::tr("Channel")},
                       {"metric", Text::tr("Metric")},
                       {"chi2", "χ²"},
                       {"p", "p", 3},
                       {"p_shift", "p_shift", 3},
                       {"cramers_v", Text::tr("Cramér's V")},
                       {"n", "n", 0}});
        Reading(source, "transition_change", job)
            .addChart(blocks, Chart::Kind::Lines, "figure-5", Text::tr("Figure 5."));
    }
    return blocks;
}

} // namespace

Report studyReport(const Source& source, const Options& options, const Job& job) {
    const Run& run = source.run();
    return completed({Text::tr("Study report"),
                      summaryOf(run),
                      footerOf(run, std::ranges::any_of(run.sessions, isSimulated)),
                      {{"summary", {}, studyOverview(source)}}},
                     source, options, studySections(),
                     {[&] { return structureSection(source, job); },
                      [&] { return patternsSection(source, job); }, [&] { return linksSection(source, job); },
                      [&] { return validationOf(source, job); }, [&] { return methodsOf(source); }});
}

} // namespace murmr::report
