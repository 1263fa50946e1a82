#include "core/import/streams/interval_rows.h"

#include "core/base/quantile.h"
#include "core/base/text.h"

namespace murmr {

void IntervalRows::add(Interval span, std::int64_t line, std::string_view object) {
    if (span.isEmpty()) {
        m_withoutLength.add(line);
        return;
    }
    m_objectOfRow.push_back(m_objects.numberOf(object, line));
    m_starts.add(span.start, line);
    m_spans.push_back(span);
}

void IntervalRows::checkUnit(const QString& file) const {
    std::vector<Time> lengths;
    Interval all = m_spans.front();
    for (const Interval span : m_spans) {
        lengths.push_back(span.length());
        all = {std::min(all.start, span.start), std::max(all.end, span.end)};
    }
    const Time usual = middleValue(std::move(lengths));
    // Intervals overlap this heavily when, for example, starts are seconds and durations milliseconds.
    const bool pileUp = toSeconds(usual) * static_cast<double>(m_spans.size()) > 10 * toSeconds(all.length());
    if ((usual > 1000s && all.end > 2h && all.start < 1000h) || (usual > 100s && all.length() > 2h) ||
        (usual > 20s && (all.length() > longestSession || pileUp))) {
        askForTimeUnit(Text::phrase("As seconds, a typical row would last %1 and the last would end at %2.")
                           .arg(clockText(usual), clockText(all.end)),
                       file);
    }
}

std::vector<IntervalSet> IntervalRows::merged(const StreamSource& source, Problems& problems) const {
    if (source.assumesSeconds && !m_spans.empty()) {
        checkUnit(source.file);
    }
    std::vector<std::vector<Interval>> byObject(m_objects.names().size() + 1);
    double doubled = 0;
    for (std::size_t row = 0; row < m_spans.size(); ++row) {
        const int object = m_objectOfRow[row];
        (object == ObjectIndex::nothing ? byObject.back() : byObject[object]).push_back(m_spans[row]);
        doubled += toSeconds(m_spans[row].length());
    }
    std::vector<IntervalSet> sets;
    for (std::vector<Interval>& spans : byObject) {
        doubled -= toSeconds(sets.emplace_back(std::move(spans)).length());
    }
    m_starts.refuseRestart(source.file, doubled > 1, 10min);
    m_starts.risingOrder(source.file, problems);
    m_withoutLength.report(problems, source.file,
                           Text::phrase("Rows that do not end after they start were dropped: %1."),
                           Text::phrase("If they matter, correct their times."));
    return sets;
}

SpeechStream IntervalRows::speech(const StreamSource& source, Problems& problems) const {
    SpeechStream speech{merged(source, problems).back()};
    if (m_spans.size() >= 10 && speech.segments.size() == 1) {
        problems.push_back(
            {Text::phrase("The rows leave no gap, so the person counts as speaking throughout."),
             Text::phrase("If some of them mark silence, remove those."), source.file});
    }
    return speech;
}

GazeStream IntervalRows::gaze(const StreamSource& source, Problems& problems) const {
    std::vector<IntervalSet> sets = merged(source, problems);
    GazeStream gaze{.tracked = IntervalSet(m_spans)};
    for (qsizetype object = 0; object < m_objects.names().size(); ++object) {
        gaze.objects.push_back({m_objects.names()[object], std::move(sets[object])});
    }
    return gaze;
}

} // namespace murmr
