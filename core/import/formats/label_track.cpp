#include "core/base/text.h"
#include "core/import/formats/annotations.h"
#include "core/import/limits.h"
#include "core/import/text/text_lines.h"
#include "core/import/text/time_reader.h"

#include <QRegularExpression>

namespace murmr {
namespace {

std::optional<Label> parseLabel(const QString& line, std::int64_t number) {
    static const QRegularExpression fields(
        R"re(^"?(-?\d[\d.,eE+-]*)"? *\t *"?(-?\d[\d.,eE+-]*)"? *(?:\t *(?|"(.*)"|(.*)))?$)re");
    const auto match = fields.match(line);
    const std::optional<Time> start = parseSeconds(match.captured(1));
    const std::optional<Time> end = parseSeconds(match.captured(2));
    if (!start || !end) {
        return std::nullopt;
    }
    return Label{{*start, *end}, match.captured(3).trimmed(), number};
}

/// A line that begins with a backslash holds the frequencies of the label above it.
bool holdsNoLabel(const QString& line) {
    return line.isEmpty() || line.startsWith('\\') || line.startsWith("\"\\") || line.startsWith('#') ||
           line.startsWith("```");
}

} // namespace

bool isLabelTrack(const QString& path) {
    for (TextLines lines({path}, largestTable); lines.next() && lines.number() < 100;) {
        if (const QString line = textOf(lines.line()).trimmed(); !holdsNoLabel(line)) {
            const std::optional<Label> label = parseLabel(line, 0);
            // More fields than three are a table without a header.
            return label && label->span.end >= label->span.start && !label->text.contains('\t');
        }
    }
    return false;
}

FileContent readLabelTrack(const QString& path, const Job& job) {
    FileContent content;
    Tier tier{.mayNameSpeakers = true};
    for (TextLines lines({path}, largestAnnotation); lines.next();) {
        job.checkpoint();
        const QString line = textOf(lines.line()).trimmed();
        if (holdsNoLabel(line)) {
            continue;
        }
        std::optional<Label> label = parseLabel(line, lines.number());
        const bool lacksLabel =
            label && label->text.isEmpty() && !tier.labels.empty() && !tier.labels.back().text.isEmpty();
        if (lines.isUnfinished() && (!label || lacksLabel)) {
            content.problems.push_back(cutOffProblem(path, lines.number()));
        } else if (label) {
            tier.labels.push_back(std::move(*label));
        } else {
            throw InputError({Text::phrase("“%1” is not a label.").arg(excerpt(line)),
                              Text::phrase("Write the start, the end and the text, with tabs between them."),
                              path, lines.number()});
        }
    }
    content.tracks.push_back({{}, std::move(tier)});
    return content;
}

} // namespace murmr
