#pragma once

#include "core/media/ffmpeg.h"

#include <tuple>
#include <vector>

namespace murmr::ffmpeg {

/// Averages the channels of decoded sound and brings it to one rate, even where its format changes midway.
class MonoResampler {
public:
    explicit MonoResampler(int rate) : m_rate(rate) {}

    /// Adds to `samples`. A frame in a format that cannot be converted adds nothing.
    void convert(const AVFrame& frame, std::vector<float>& samples);
    /// Adds the samples that the filter holds back, and starts afresh.
    void drain(std::vector<float>& samples);
    std::int64_t heldBack() const { return m_context ? swr_get_delay(m_context.get(), m_rate) : 0; }

private:
    void configure(const AVFrame& frame);
    void append(const AVFrame* frame, std::vector<float>& samples);

    int m_rate;
    /// The sample format, rate and number of channels that the context takes.
    std::tuple<int, int, int> m_input;
    Owned<SwrContext> m_context;
};

} // namespace murmr::ffmpeg
