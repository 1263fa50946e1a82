#pragma once

#include "core/numeric/projection.h"
#include "core/temporal/dyad_series.h"
#include "core/temporal/window_context.h"

namespace murmr {

/// The usable windows that patterns are learnt from. They follow one another at about half a window, whatever
/// the stride, in bundles: a few pairs of one session over the same stretch of it.
class WindowSample {
public:
    struct Place {
        std::size_t session = 0;
        std::size_t pair = 0;
        /// From `skip`.
        std::size_t firstSecond = 0;
    };

    /// All of a small study, and bundles spread evenly over a large one.
    WindowSample(const StudySeries& study, const Settings& settings, const Job& job);

    std::size_t size() const { return m_windows.size(); }
    std::size_t seconds() const { return m_seconds; }
    std::size_t features() const { return m_windows[0].size() / m_seconds; }
    /// Views into the study's series.
    const std::vector<WindowValues>& windows() const { return m_windows; }
    const std::vector<Place>& places() const { return m_places; }
    /// Each bundle counts as a group.
    const WindowContext& context() const { return m_context; }
    /// By WindowContext::tracks.
    const std::vector<const DyadSeries*>& tracks() const { return m_tracks; }

    /// The fewest steps after which a window no longer shares data with an earlier one, or hardly any.
    std::size_t independentSteps() const;
    /// Each window with its own pair's window `steps` later.
    std::vector<LaggedPair> ownLinks(std::size_t steps) const;
    /// Each window with those of the bundle's other pairs `steps` later; a pair on its own links to itself.
    std::vector<LaggedPair> groupLinks(std::size_t steps) const;

private:
    /// For each pair and step, the window's index, if it is usable.
    using Grid = std::vector<std::vector<std::optional<std::size_t>>>;

    std::size_t m_seconds;
    std::vector<WindowValues> m_windows;
    std::vector<Place> m_places;
    WindowContext m_context;
    std::vector<const DyadSeries*> m_tracks;
    std::vector<Grid> m_grids;
};

} // namespace murmr
