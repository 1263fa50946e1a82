#pragma once

#include "core/live/pattern_tracker.h"

#include <deque>
#include <set>

namespace murmr::live {

/// Analyses a session window by window. Each is prepared and measured as a short session of its own, by the
/// functions of the offline analysis, so its cost does not depend on what came before.
class WindowAnalysis {
public:
    /// `model` may be null, and must outlive this.
    WindowAnalysis(Settings settings, const LoadedModel* model);

    Interval nextWindow() const { return m_window; }
    /// The next window, and the time before it that its features look back on.
    Interval neededSpan() const;

    /// Takes the streams of neededSpan(), and moves on. There is no result for fewer than two people.
    std::optional<WindowResult> analyse(const Recording& streams, Adjustments adjustments);

private:
    struct PastWindow {
        QStringList people;
        Interval span;
        ChannelGraphs graphs;
    };

    /// Where the features that are needed begin.
    Time featureStart() const;
    Structure measure(const Session& stretch, const QStringList& people, Interval span);
    std::vector<FusionTerm> fusionSoFar(const QStringList& people) const;

    Settings m_settings;
    Interval m_window;
    std::optional<PatternTracker> m_patterns;
    std::set<Channel> m_channels;
    std::deque<PastWindow> m_past;
    bool m_gazeNamesPeople = false;
};

} // namespace murmr::live
