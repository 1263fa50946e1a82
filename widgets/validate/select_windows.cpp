#include "core/coding/sampling.h"
#include "widgets/validate/cards.h"

namespace murmr {

bool selectWindows(Selection& selection, const coding::CodingData& codingData,
                   const std::vector<coding::WindowId>& windows) {
    const Run* run = selection.run();
    const std::span<const SessionResult> sessions = coding::sessionsOf(run);
    const coding::WindowLocation first = codingData.locationOf(windows.front());
    const auto session =
        std::ranges::find(sessions, codingData.windows.at(windows.front()).place.folder,
                          [](const SessionResult& result) { return result.entry.folderName; });
    if (session == sessions.end() || !session->people.contains(first.a) ||
        !session->people.contains(first.b)) {
        return false;
    }
    selection.selectSession(static_cast<int>(session - sessions.begin()));
    const Pair pair{static_cast<int>(session->people.indexOf(first.a)),
                    static_cast<int>(session->people.indexOf(first.b))};
    selection.selectPair(selection.indexOf(pair));
    selection.seek(first.span.middle());
    // The run may have other windows than the sample's.
    if (const Interval shown = first.span.clippedTo({0s, session->duration()}); !shown.isEmpty()) {
        selection.setBrush(selection.windowSpan() == shown ? std::nullopt : std::optional(shown));
    }

    const coding::WindowIndex index(codingData);
    const std::set<coding::WindowId> wanted(windows.begin(), windows.end());
    std::vector<bool> marked;
    for (const coding::Prediction& prediction : coding::predictionsOf(*run)) {
        if (const auto window = index.find(prediction.place, prediction.span);
            window && wanted.contains(*window)) {
            marked.resize(run->patterns->windows.size());
            marked[prediction.window - run->patterns->windows.data()] = true;
        }
    }
    selection.setMarked(std::move(marked));
    return true;
}

} // namespace murmr
