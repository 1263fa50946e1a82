#include "core/audio/band_levels.h"

#include "core/audio/fft.h"
#include "core/base/quantile.h"
#include "core/media/audio_reader.h"

#include <numbers>

namespace murmr::audio {
namespace {

constexpr int analysisRate = 8000;
constexpr int hop = analysisRate / frameRate;
constexpr int windowLength = 256;
/// In bins of 31.25 Hz.
constexpr std::array<int, bandCount + 1> bandEdges{4,  7,  10, 13, 16, 20, 24,  29, 35,
                                                   42, 50, 59, 70, 82, 95, 109, 124};
constexpr float lowestDecibels = -118;
constexpr int framesPerNoiseEstimate = 30 * frameRate;

const std::array<float, 256> powerOfLevel = []() noexcept {
    std::array<float, 256> powers{};
    for (int level = 0; float& power : powers) {
        power = toPower(lowestDecibels + 0.5F * static_cast<float>(level++));
    }
    return powers;
}();

Levels levelsOf(std::span<const std::complex<float>> spectrum) {
    Bands power = Bands::Constant(powerOfLevel[0]);
    for (int band = 0; band < bandCount; ++band) {
        for (int bin = bandEdges[band]; bin < bandEdges[band + 1]; ++bin) {
            power[band] +=
                spectrum[bin].real() * spectrum[bin].real() + spectrum[bin].imag() * spectrum[bin].imag();
        }
    }
    return levelsOfPower(power);
}

} // namespace

Levels levelsOfPower(const Bands& power) {
    const Bands steps =
        (power.log() * (20 / std::numbers::ln10_v<float>)-2 * lowestDecibels + 0.5F).max(0).min(255);
    Levels levels{};
    std::ranges::transform(steps, levels.begin(), [](float step) { return static_cast<std::uint8_t>(step); });
    return levels;
}

BandLevels::BandLevels(const QString& path, Time duration, const Job& job) {
    using Window = Eigen::Array<float, windowLength, 1>;
    const Window window =
        Window::LinSpaced(0, std::numbers::pi_v<float>).sin().square() * (2.0F / windowLength);
    AudioReader reader(path, analysisRate);
    Fft fft(windowLength);
    // Half a window of silence centres the first frame on time 0.
    std::vector<float> samples(windowLength / 2);
    for (bool hasMore = true; hasMore;) {
        const std::size_t kept = samples.size();
        samples.resize(kept + analysisRate);
        const std::size_t count = reader.read(std::span(samples).subspan(kept));
        hasMore = count == analysisRate && timeOfFrame(frameCount()) <= duration;
        samples.resize(kept + count);
        samples.resize(samples.size() + (hasMore ? 0 : windowLength / 2));

        std::size_t start = 0;
        for (; start + windowLength <= samples.size(); start += hop) {
            Window::Map(fft.samples().data()) = Window::Map(&samples[start]) * window;
            fft.forward();
            m_frames.push_back(levelsOf(fft.spectrum()));
        }
        samples.erase(samples.begin(), samples.begin() + static_cast<std::ptrdiff_t>(start));
        job.checkpoint();
    }
    m_frames.shrink_to_fit();
    measureNoise();
}

bool BandLevels::isSilent() const {
    return std::ranges::all_of(m_frames, [](const auto& levels) { return std::ranges::max(levels) == 0; });
}

Bands BandLevels::powerAt(int frame) const {
    Bands power;
    std::ranges::transform(m_frames[std::clamp(frame, 0, frameCount() - 1)], power.begin(),
                           [](std::uint8_t level) { return powerOfLevel[level]; });
    return power;
}

const Bands& BandLevels::noiseAt(int frame) const {
    return m_noise[std::clamp<int>(frame / framesPerNoiseEstimate, 0, std::ssize(m_noise) - 1)];
}

void BandLevels::measureNoise() {
    constexpr int framesPerMean = 8;
    for (int start = 0; start < frameCount(); start += framesPerNoiseEstimate) {
        const int end = std::min(start + framesPerNoiseEstimate, frameCount());
        std::array<std::vector<float>, bandCount> means;
        for (int frame = std::max(end - framesPerNoiseEstimate, 0); frame < end; frame += framesPerMean) {
            Bands sum = Bands::Zero();
            for (int step = 0; step < framesPerMean; ++step) {
                sum += powerAt(frame + step);
            }
            for (int band = 0; band < bandCount; ++band) {
                means[band].push_back(sum[band] / framesPerMean);
            }
        }
        // The 4% quantile of steady noise is about half its mean power.
        std::ranges::transform(means, m_noise.emplace_back().begin(), [](const std::vector<float>& powers) {
            return 2 * valueAtShare(powers, 0.04);
        });
    }
}

} // namespace murmr::audio
