#include "core/import/streams/sample_checks.h"

#include "core/base/quantile.h"
#include "core/base/text.h"
#include "core/import/profile.h"
#include "core/recording/recording.h"

namespace murmr {
namespace {

void checkSampleUnit(const std::vector<Time>& times, const StreamSource& source) {
    const Time step = typicalStep(times);
    if (times.size() >= 50 && step == 0s) {
        throw InputError(
            {Text::phrase("Every row has the same time."),
             Text::phrase("A spreadsheet rounds long time stamps when it saves them; use the file as "
                          "the headset wrote it."),
             source.file});
    }
    // The length comes from the step, because a stray row would distort the first or last time.
    const double length = toSeconds(step) * static_cast<double>(times.size());
    const bool isSparse = step > longestPoseGap && length > toSeconds(2h);
    const bool isCounted = step >= 1s && step % 1s == 0s && length > toSeconds(12h) &&
                           std::ranges::adjacent_find(times) == times.end();
    if (source.assumesSeconds && (isSparse || isCounted)) {
        askForTimeUnit(Text::phrase("As seconds, the samples would be %1 s apart and span %2 hours.")
                           .arg(secondsText(step), QString::number(length / 3600, 'f', 0)),
                       source.file);
    }
    if (times.size() >= 8 && step > 0s && times.back() - times.front() < 100us * std::ssize(times)) {
        askForTimeUnit(Text::phrase("As read, the samples would be only %1 s apart.").arg(secondsText(step)),
                       source.file);
    }
}

/// The seconds that samples account for, if none lasts longer than `step`.
double secondsCovered(const std::vector<Time>& times, Time step) {
    double covered = 0;
    for (std::size_t row = 1; row < times.size(); ++row) {
        covered += toSeconds(std::clamp(times[row] - times[row - 1], Time{}, step));
    }
    return covered;
}

} // namespace

SortedSamples sortSamples(const Stamps& stamps, const StreamSource& source, Problems& problems) {
    SortedSamples sorted{stamps.times(), stamps.risingOrder(source.file, problems)};
    reorder(sorted.times, sorted.order);
    checkSampleUnit(sorted.times, source);
    if (!sorted.order.empty()) {
        const Time step = typicalStep(stamps.times());
        const bool isCrowded = secondsCovered(stamps.times(), step) - secondsCovered(sorted.times, step) > 3;
        stamps.refuseRestart(source.file, isCrowded, std::max<Time>(10s, 3 * step));
    }
    return sorted;
}

void spreadWithinSeconds(std::vector<Time>& times, const QString& file, Problems& problems) {
    if (!std::ranges::all_of(times, [](Time time) { return time % 1s == 0s; }) || times.size() < 2 ||
        std::ssize(times) < 3 * (floorSecond(times.back() - times.front()) + 1) / 2) {
        return;
    }
    for (auto first = times.begin(); first != times.end();) {
        const auto end = std::ranges::upper_bound(first, times.end(), *first);
        for (auto time = first; time != end; ++time) {
            *time += Time(1s) * (time - first) / (end - first);
        }
        first = end;
    }
    problems.push_back(
        {Text::phrase("The times are whole seconds, so the samples of each second were spread over it."),
         Text::phrase("Log fractions of a second if you can."), file});
}

void checkLengthUnit(const std::vector<Vec3>& places, const StreamSource& source) {
    if (!source.assumesMetres) {
        return;
    }
    double extent = 0;
    double height = 0;
    for (int axis = 0; axis < 3; ++axis) {
        std::vector<double> values;
        for (std::size_t row = 0; row < places.size(); row += strideToJudge(places.size())) {
            if (isKnown(places[row][axis])) {
                values.push_back(places[row][axis]);
            }
        }
        extent = std::max(extent, valueAtShare(values, 0.95) - valueAtShare(values, 0.05));
        height = axis == 1 ? std::abs(middleValue(values)) : height;
    }
    if (extent > 300 || (height > 50 && extent > 5)) {
        throw UnmappedTable(
            {Text::phrase(
                 "The unit of the positions is unclear. As metres, they would lie at a height of %1 m and "
                 "spread over %2 m.")
                 .arg(QString::number(height, 'f', 0), QString::number(extent, 'f', 0)),
             Text::phrase(
                 "End the columns' names in their unit, as in x_mm (m, cm or mm), or give a profile with a "
                 "“length_unit”."),
             source.file});
    }
}

bool reportLostSamples(const FaultCounter& lost, std::size_t total, const QString& file, Problems& problems) {
    if (static_cast<std::size_t>(lost.count()) == total) {
        problems.push_back({Text::phrase("The table has no valid sample, so its stream is missing."),
                            Text::phrase("Check that tracking was on, and that the file was copied whole."),
                            file});
        return false;
    }
    lost.report(problems, file, Text::phrase("Samples without tracking count as gaps: %1."));
    return true;
}

} // namespace murmr
