#include "core/coding/agreement.h"
#include "core/project/run_method.h"
#include "core/report/content/pattern_methods.h"
#include "core/report/content/sections.h"
#include "core/report/content/wording.h"

#include <QLocale>

namespace murmr::report {
namespace {

QString structureMethods(const Source& source) {
    const Run& run = source.run();
    const Settings& settings = run.settings;
    const auto seconds = [](Time time) { return QLocale().toString(toSeconds(time)); };
    const auto has = [&](Channel channel) {
        return std::ranges::any_of(run.sessions, [&](const SessionResult& session) {
            return session.structure.graphs.contains(channel);
        });
    };
    QStringList sentences{Text::tr("The recordings were analysed with MURMR %1. The first %2 s of each "
                                   "session were left out, and the rest "
                                   "was cut into windows of %3 s, one every %4 s.")
                              .arg(run.programVersion, seconds(settings.skip), seconds(settings.window),
                                   seconds(settings.stride))};
    if (has(Channel::Conversation)) {
        sentences
            << Text::tr(
                   "Conversation graphs credit each speech segment of at least %1 s to every other member.")
                   .arg(seconds(settings.minSpeech));
    }
    if (has(Channel::Attention)) {
        sentences
            << Text::tr(
                   "Attention graphs add up overlaps of at least %1 s in two people's gaze on one object.")
                   .arg(seconds(settings.minGaze));
        if (!settings.ignoredObjects.isEmpty()) {
            sentences << Text::tr("Objects with these words in their names were ignored: %1.")
                             .arg(source.names().inText(settings.ignoredObjects.join(", ")));
        }
    }
    if (has(Channel::Proximity)) {
        sentences << Text::tr("Proximity graphs count the seconds in which two heads were within %L1 m.")
                         .arg(settings.nearMetres);
    }
    if (has(Channel::Fused)) {
        sentences << Text::tr("The channels were fused per session, weighted by the absolute loadings of "
                              "their first principal component.");
    }
    return sentences.join(' ');
}

void addConfusion(Blocks& blocks, const Source& source, const coding::CodingData& codingData,
                  const coding::Basis& basis, const QString& judge) {
    // More would not fit across a page.
    constexpr std::size_t mostColumns = 16;
    const coding::Confusion confusion = confusionOf(basis, choicesOf(codingData, judge));
    if (confusion.cells.empty() || confusion.columns.size() > mostColumns) {
        return;
    }
    Grid grid{{Text::tr("Predicted (rows) and labelled (columns)")}};
    QStringList otherCodes;
    for (const coding::CodeId code : confusion.columns) {
        const QString number = QString::number(grid.columns.size());
        const QString name =
            Text::tr("%1: %2").arg(number, source.names().inText(titleOf(codingData.code(code))));
        grid.columns << number;
        if (std::ranges::count(confusion.rows, code) == 0) {
            otherCodes << name;
            continue;
        }
        QStringList& row = grid.rows.emplace_back(QStringList{name});
        for (const coding::CodeId column : confusion.columns) {
            row << QString::number(confusion.count(code, column));
        }
    }
    blocks.insert(blocks.end(),
                  {Paragraph{Text::tr("Confusion matrix: %1").arg(judge), Paragraph::Tone::Heading}, grid,
                   Paragraph{otherCodes.join("; "), Paragraph::Tone::Quiet}});
}

} // namespace

Blocks methodsOf(const Source& source) {
    const Run& run = source.run();
    return {Paragraph{structureMethods(source) + (hasPatterns(run) ? ' ' + patternMethods(run) : QString())},
            Paragraph{(hasPatterns(run) && methodOf(run) == Method::Paper
                           ? Text::tr("The sociograms and the patterns follow the paper “%1”.")
                           : Text::tr("The sociograms follow the paper “%1”."))
                          .arg("MURMR: A Multimodal Sensing Framework for Automated Group Behavior Analysis "
                               "in Mixed Reality") +
                      " D. Romero, Y. Chandio, F. Anwar, S. Elmalaki (2025), arXiv:2507.11797."}};
}

Blocks validationOf(const Source& source, const Job& job) {
    const coding::CodingData codingData = source.codingData(job);
    if (codingData.coders().isEmpty()) {
        return {};
    }
    const std::vector<coding::Basis> bases = basesOf(codingData);
    const coding::Agreement agreement = agreementOf(codingData, bases.empty() ? nullptr : bases.data(), job);
    Grid grid{{Text::tr("Measure"), Text::tr("Between"), Text::tr("Value"), Text::tr("95% interval"), "n"},
              {},
              {0, 1}};
    QStringList remarks = agreement.remarks;
    for (const auto& [measure, coder, other, label, score] : agreement.findings) {
        if (label.isEmpty()) {
            const QString between = coder.isEmpty() ? Text::tr("All coders") : listText({coder, other});
            const QString interval =
                isKnown(score.low)
                    ? Text::tr("%1 to %2").arg(numberText(score.low, 2), numberText(score.high, 2))
                    : "–";
            grid.rows.push_back(
                {titleOf(measure), between, numberText(score.value, 2), interval, numberText(score.n, 0)});
            remarks << score.reasonText();
        }
    }
    remarks.removeAll(QString());
    remarks.removeDuplicates();
    if (judgesOf(codingData).contains(coding::consensus)) {
        remarks << Text::tr("The consensus covers only the windows that were agreed on or adjudicated.");
    }
    remarks << Text::tr(
        "The table “agreement” has the values for each pattern, and “confusion” every matrix.");
    Blocks blocks;
    if (!bases.empty() && bases.front().run != source.run().id) {
        blocks.emplace_back(
            Paragraph{Text::tr("These labels are compared with an earlier run, not with the patterns above."),
                      Paragraph::Tone::Caution});
    }
    blocks.insert(blocks.end(),
                  {grid, Paragraph{source.names().inText(remarks.join(' ')), Paragraph::Tone::Quiet}});
    for (const QString& judge : bases.empty() ? QStringList() : judgesOf(codingData)) {
        addConfusion(blocks, source, codingData, bases.front(), judge);
    }
    return blocks;
}

} // namespace murmr::report
