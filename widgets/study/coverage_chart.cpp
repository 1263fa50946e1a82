#include "widgets/study/coverage_chart.h"

#include "widgets/common/figure_menu.h"
#include "widgets/common/parts.h"
#include "widgets/common/theme.h"

namespace murmr {

CoverageChart::CoverageChart(StudyState& state) : m_state(state) {
    offerAsFigure(this);
    setAccessibleName(tr("Coverage of each stream"));
    connect(&state, &StudyState::changed, this, &CoverageChart::listRows);
}

void CoverageChart::listRows() {
    m_rows.clear();
    const SessionOverview* overview = m_state.overview();
    if (overview == nullptr || overview->span.isEmpty()) {
        setLanes({}, overview != nullptr && overview->obstacle ? overview->obstacle->what : QString());
        return;
    }
    const Interval whole{0s, overview->span.length()};
    std::vector<Lane> lanes;
    for (const PersonOverview& person : overview->people) {
        const std::size_t first = m_rows.size();
        for (const auto& stream : std::to_array<std::pair<QString, IntervalSet PersonOverview::*>>({
                 {tr("speech"), &PersonOverview::speechCoverage},
                 {person.gazeSource == GazeSource::Head ? tr("head as gaze") : tr("gaze"),
                  &PersonOverview::gazeCoverage},
                 {tr("pose"), &PersonOverview::poseCoverage},
                 {tr("video"), &PersonOverview::videoCoverage},
             })) {
            // A stream that no one has would only add empty lanes.
            if (person.member &&
                !std::ranges::all_of(overview->people, &IntervalSet::isEmpty, stream.second)) {
                const IntervalSet& covered = person.*stream.second;
                lanes.push_back(
                    {15, 24,
                     [this, row = static_cast<int>(m_rows.size())](QPainter& painter, const QRectF& rect) {
                         paintLane(painter, row, rect);
                     }});
                m_rows.push_back({overview->entry.adjustments.nameOf(person.folderName), stream.first,
                                  personColour(*person.member), covered,
                                  toSeconds(covered.lengthWithin(whole)) / toSeconds(whole.end),
                                  m_rows.size() == first});
            }
        }
    }
    axis().setExtent(whole);
    setLanes(std::move(lanes), tr("No stream has data."));
}

void CoverageChart::paintLane(QPainter& painter, int lane, const QRectF& rect) {
    const Row& shown = m_rows.at(lane);
    const QRectF label(0, rect.top(), axis().left() - spacing::medium, rect.height());
    paintLine(painter, label, shown.stream, theme().mutedText, Qt::AlignRight);
    if (shown.isFirstOfPerson) {
        const int taken = painter.fontMetrics().horizontalAdvance(shown.stream) + spacing::small;
        paintLine(painter, label.adjusted(0, 0, -taken, 0), shown.person, theme().text);
    }
    const QRectF bar = rect.adjusted(0, 1, 0, -1);
    painter.fillRect(axis().rectOf(axis().visible(), bar), missingDataBrush());
    axis().paintIntervals(painter, shown.covered, bar, shown.colour);

    // Rounded down, so that only a stream without gaps says 100%.
    const QString share = tr("%1%").arg(static_cast<int>(shown.share * 100));
    const double width = painter.fontMetrics().horizontalAdvance(tr("%1%").arg(100)) + spacing::medium;
    const QRectF tag(axis().right() - width, bar.top(), width + 1, bar.height());
    painter.fillRect(tag, faded(theme().surface, 0.8));
    paintLine(painter, tag, share, shown.share < 0.8 ? theme().warning : theme().text, Qt::AlignHCenter);
}

} // namespace murmr
