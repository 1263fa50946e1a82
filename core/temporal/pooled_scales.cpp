#include "core/temporal/pooled_scales.h"

#include "core/numeric/unknown_values.h"

namespace murmr {
namespace {

double meanSquare(std::span<const double> values) {
    const Moments moments = momentsOf(values);
    return moments.count == 0 ? 0 : moments.mean * moments.mean + moments.deviation * moments.deviation;
}

/// An estimate of the error in a pair's mean, in z-scores: half the gap between the halves of its session.
double errorOfMean(const DyadSeries& series, std::size_t feature, std::size_t features) {
    const std::size_t half = series.seconds() / 2;
    const auto meanFrom = [&](std::size_t first) {
        return momentsOf(series.window(first, half).subspan(feature), features).mean;
    };
    return (meanFrom(0) - meanFrom(half)) / 2;
}

} // namespace

std::vector<std::vector<Rescaling>> pooledScales(const WindowSample& sample) {
    const auto& tracks = sample.tracks();
    std::vector<std::vector<Rescaling>> scales(tracks.size());
    for (std::size_t f = 0; f < sample.features(); ++f) {
        std::vector<double> means;
        std::vector<double> deviations;
        std::vector<double> errors;
        for (const DyadSeries* series : tracks) {
            means.push_back(series->moments(f).mean);
            deviations.push_back(series->moments(f).deviation);
            errors.push_back(errorOfMean(*series, f, sample.features()) * deviations.back());
        }
        const Moments study = momentsOf(means);
        const double between = study.deviation * study.deviation;
        const double chance = meanSquare(errors);
        const double pooling = chance < between ? chance / between : 1;
        const double variance = meanSquare(deviations) + between;
        for (std::size_t t = 0; t < tracks.size(); ++t) {
            const double scale = std::sqrt(std::lerp(deviations[t] * deviations[t], variance, pooling));
            scales[t].push_back(scale > leastDeviation ? Rescaling{deviations[t] / scale,
                                                                   pooling * (means[t] - study.mean) / scale}
                                                       : Rescaling{});
        }
    }
    return scales;
}

} // namespace murmr
