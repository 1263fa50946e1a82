#include "widgets/study/coverage_chart.h"

#include "widgets/common/controls.h"
#include "widgets/common/figure_menu.h"
#include "widgets/common/theme.h"

namespace murmr {

using StreamCoverage = IntervalSet PersonOverview::*;

CoverageChart::CoverageChart(StudyState& state) : m_state(state) {
    offerAsFigure(this);
    setAccessibleName(tr("Coverage of each stream"));
    connect(&state, &StudyState::changed, this, &CoverageChart::listRows);
}

void CoverageChart::listRows() {
    m_rows.clear();
    const SessionOverview* overview = m_state.overview();
    if (overview == nullptr || overview->span.isEmpty()) {
        setLanes({}, overview != nullptr && overview->obstacle ? overview->obstacle->what.text() : QString());
        return;
    }
    const Interval whole{0s, overview->span.length()};
    std::vector<Lane> lanes;
    for (const PersonOverview& person : overview->people) {
        const QString name = overview->entry.adjustments.nameOf(person.folderName);
        if (person.member) {
            lanes.push_back({16, 24, [this, name](QPainter& painter, const QRectF& rect) {
                                 painter.setFont(scaledFont(font(), 0.95, QFont::DemiBold));
                                 paintLine(painter, rect.adjusted(spacing::small, 0, 0, 0), name,
                                           theme().text);
                             }});
        }
        for (const auto& stream : std::to_array<std::pair<QString, StreamCoverage>>({
                 {tr("speech"), &PersonOverview::speechCoverage},
                 {person.gazeSource == GazeSource::Head ? tr("head only") : tr("gaze"),
                  &PersonOverview::gazeCoverage},
                 {tr("pose"), &PersonOverview::poseCoverage},
                 {tr("video"), &PersonOverview::videoCoverage},
             })) {
            // A stream that no one has would only add empty lanes.
            if (person.member &&
                !std::ranges::all_of(overview->people, &IntervalSet::isEmpty, stream.second)) {
                const IntervalSet& covered = person.*stream.second;
                lanes.push_back(
                    {13, 20,
                     [this, row = static_cast<int>(m_rows.size())](QPainter& painter, const QRectF& rect) {
                         paintLane(painter, row, rect);
                     }});
                m_rows.push_back({stream.first, personColour(*person.member), covered,
                                  toSeconds(covered.lengthWithin(whole)) / toSeconds(whole.end)});
            }
        }
    }
    axis().setExtent(whole);
    setLanes(std::move(lanes), tr("No stream has data."));
}

void CoverageChart::paintLane(QPainter& painter, int lane, const QRectF& rect) {
    const Row& shown = m_rows.at(lane);
    const QRectF label = nameRect(rect);
    paintLine(painter, label, shown.stream, theme().mutedText);
    // Rounded down, so that only a stream without gaps says 100%.
    paintLine(painter, label, tr("%1%").arg(static_cast<int>(shown.share * 100)),
              shown.share < 0.8 ? theme().warning : theme().mutedText, Qt::AlignRight);
    const QRectF bar = rect.adjusted(0, 2, 0, -2);
    painter.fillRect(axis().rectOf(axis().visible(), bar), missingDataBrush());
    axis().paintIntervals(painter, shown.covered, bar, shown.colour);
}

} // namespace murmr
