#pragma once

#include "core/statistics/mathematics/descriptive.h"
#include "core/statistics/tables/results.h"

namespace murmr::stats {

/// One number that each graph of a channel has.
struct Measure {
    Channel channel = Channel::Conversation;
    /// Unset for eigenvector centrality, of which a pair has the mean.
    std::optional<Metric> metric;

    /// The cells under `channel` and `metric`.
    QStringList keys() const;
    QString title() const;
    /// Charts keep to these, since the binary metrics saturate in small groups.
    bool isWeighted() const;

    /// Unknown where the session lacks the channel.
    double at(const SessionResult& session, std::size_t span, Pair pair = {}) const;
    std::vector<double> inWindows(const SessionResult& session, Pair pair = {}) const;
};

/// Those that some session has.
std::vector<Channel> channelsOf(const Run& run);
/// Of those channels, without reciprocity for the undirected ones.
std::vector<Measure> groupMeasures(const Run& run);
/// The same with centrality.
std::vector<Measure> pairMeasures(const Run& run);

/// The weight of every edge in the spans from `first` up to `last`.
std::vector<double> weightsOf(const GraphSeries& series, std::size_t first, std::size_t last);

/// What `valueOf` gives for each of the items.
template <typename Item, typename Function>
std::vector<double> valuesOf(const std::vector<Item>& items, Function valueOf) {
    std::vector<double> values(items.size());
    std::ranges::transform(items, values.begin(), valueOf);
    return values;
}

} // namespace murmr::stats
