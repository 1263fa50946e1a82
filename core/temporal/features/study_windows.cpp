#include "core/temporal/features/study_windows.h"

#include "core/base/parallel.h"

namespace murmr {

StudyWindows::StudyWindows(std::span<const Session> sessions, std::span<const Feature> used,
                           const Settings& chosen, const Job& job)
    : features(used.begin(), used.end()), settings(chosen),
      series(seriesOf(sessions, used, chosen, job.part(0, 0.4))), indicators(sessions.size()) {
    parallelFor(sessions.size(), job.part(0.4, 0.9),
                [&](std::size_t i) { indicators[i] = indicatorsOf(sessions[i], features, settings); });

    std::vector<WindowPlace> pairs;
    for (std::int32_t session = 0; session < std::ssize(sessions); ++session) {
        for (std::int32_t pair = 0; pair < std::ssize(series[session]); ++pair) {
            pairs.push_back({session, pair});
        }
    }
    const auto stepsAt = [&](const WindowPlace& place) -> const Points& {
        return indicators[place.session].pairs[place.pair];
    };
    std::ranges::stable_sort(pairs, comesBefore, stepsAt);
    for (WindowPlace place : pairs) {
        job.checkpoint();
        const auto count =
            features.empty() ? 0 : std::ssize(settings.windowsIn(sessions[place.session].duration));
        for (; place.window < count; ++place.window) {
            const WindowValues window = series[place.session][place.pair].window(
                place.window * settings.stride.count(), settings.window.count());
            if (isUsable(window)) {
                places.push_back(place);
                values.push_back(window);
            }
        }
    }
    behaviour = Points(size(), indicatorCount);
    parallelFor(size(), [&](std::size_t i) {
        std::ranges::copy(meansOver(stepsAt(places[i]), stepsOf(places[i].window)), behaviour[i].begin());
    });
}

StepRange StudyWindows::stepsOf(std::int32_t window) const {
    const Time start = settings.skip + window * settings.stride;
    return stepsIn({start, start + settings.window}, settings);
}

} // namespace murmr
