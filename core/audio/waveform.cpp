#include "core/audio/waveform.h"

#include "core/media/audio_reader.h"

#include <algorithm>
#include <array>

namespace murmr {

std::vector<float> waveformEnvelope(const QString& path, const Job& job) {
    constexpr int rate = 16'000;
    AudioReader reader(path, rate);
    std::vector<float> envelope;
    std::array<float, rate / envelopeRate> samples{};
    while (const std::size_t count = reader.read(samples)) {
        job.checkpoint();
        const auto [lowest, highest] = std::ranges::minmax(std::span(samples).first(count));
        envelope.push_back(std::min(std::max(-lowest, highest), 1.0F));
    }
    return envelope;
}

} // namespace murmr
