#include "core/temporal/summaries.h"

#include "core/base/parallel.h"
#include "core/numeric/unknown_values.h"
#include "core/temporal/pooled_scales.h"

namespace murmr {
namespace {

/// A feature that is nearly always 0 has z-scores in the dozens, which would each get a cluster.
constexpr float summaryLimit = 4;
constexpr std::size_t mostRhythmTerms = 24;

/// The correlation of one feature with another one `lag` seconds later.
struct RhythmTerm {
    std::size_t first;
    std::size_t second;
    std::size_t lag;
};

std::vector<RhythmTerm> allRhythmTerms(std::size_t features, std::size_t seconds) {
    std::vector<RhythmTerm> terms;
    for (std::size_t lag = 0; lag <= std::min<std::size_t>(seconds / 4, 8);
         lag = std::max<std::size_t>(2 * lag, 1)) {
        for (std::size_t first = 0; first < features; ++first) {
            for (std::size_t second = lag == 0 ? first + 1 : 0; second < features; ++second) {
                terms.push_back({first, second, lag});
            }
        }
    }
    return terms;
}

/// Unknown where under a third of the feature's values are known.
Moments featureMoments(WindowValues window, std::size_t feature, std::size_t features) {
    const Moments moments = momentsOf(window.subspan(feature), features);
    return 3 * moments.count * features < window.size() ? Moments{0, unknown, unknown} : moments;
}

/// Writes the means, the deviations and the terms.
void summarise(WindowValues window, std::span<const Rescaling> pooled, std::span<const RhythmTerm> terms,
               std::span<float> summary) {
    const std::size_t features = pooled.size();
    const std::size_t seconds = window.size() / features;
    Points centred(features, seconds);
    std::vector<float> scales(features);
    for (std::size_t f = 0; f < features; ++f) {
        const Moments moments = featureMoments(window, f, features);
        const double deviation = moments.deviation * pooled[f].factor;
        summary[f] = std::asinh(moments.mean * pooled[f].factor + pooled[f].offset);
        summary[features + f] = std::log(deviation + 0.2);
        // The constant keeps the correlations of a nearly flat series near 0.
        scales[f] = pooled[f].factor / ((deviation + 0.1) * std::sqrt(moments.count));
        for (std::size_t s = 0; s < seconds; ++s) {
            const float value = window[s * features + f] - static_cast<float>(moments.mean);
            centred[f][s] = isKnown(value) ? value : 0;
        }
    }
    std::ranges::transform(terms, &summary[2 * features], [&](const RhythmTerm& term) {
        return dotProduct(centred[term.first].first(seconds - term.lag),
                          centred[term.second].subspan(term.lag)) *
               scales[term.first] * scales[term.second];
    });
}

/// For each coordinate, the sum of products over the links that know it.
std::vector<float> agreementOver(const Points& points, std::span<const LaggedPair> links) {
    std::vector<float> sums(points.dimensions());
    const std::size_t step = links.size() / 16'000 + 1;
    for (std::size_t link = 0; link < links.size(); link += step) {
        const auto earlier = points[links[link].first];
        const auto later = points[links[link].second];
        for (std::size_t d = 0; d < sums.size(); ++d) {
            const float product = earlier[d] * later[d];
            sums[d] += isKnown(product) ? product : 0;
        }
    }
    return sums;
}

} // namespace

Points plainSummaries(std::span<const WindowValues> windows, std::size_t features) {
    Points summaries(windows.size(), 2 * features);
    for (std::size_t i = 0; i < windows.size(); ++i) {
        for (std::size_t f = 0; f < features; ++f) {
            const Moments moments = featureMoments(windows[i], f, features);
            summaries[i][f] = moments.mean;
            summaries[i][features + f] = moments.deviation;
        }
    }
    return filledFromNeighbours(standardised(std::move(summaries), summaryLimit));
}

Points richSummaries(const WindowSample& sample, std::span<const LaggedPair> links, const Job& job) {
    const std::size_t plain = 2 * sample.features();
    const auto terms = allRhythmTerms(sample.features(), sample.seconds());
    const auto pooled = pooledScales(sample);
    Points summaries(sample.size(), plain + terms.size());
    parallelFor(sample.size(), [&](std::size_t i) {
        job.checkpoint();
        summarise(sample.windows()[i], pooled[sample.context().tracks[i]], terms, summaries[i]);
    });
    summaries = standardised(std::move(summaries), summaryLimit);
    job.report(0.7);

    const auto agreement = agreementOver(summaries, links);
    Indices kept = allIndices(summaries.dimensions());
    std::ranges::stable_sort(std::span(kept).subspan(plain), std::greater(),
                             [&](std::size_t d) { return agreement[d]; });
    kept.resize(std::min(kept.size(), plain + mostRhythmTerms));
    return filledFromNeighbours(summaries.columns(kept));
}

} // namespace murmr
