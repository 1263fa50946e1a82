#include "core/media/mono_resampler.h"

#include <algorithm>

namespace murmr::ffmpeg {

void MonoResampler::convert(const AVFrame& frame, std::vector<float>& samples) {
    const std::tuple input(frame.format, frame.sample_rate, frame.ch_layout.nb_channels);
    if (!m_context || input != m_input) {
        drain(samples);
        m_input = input;
        configure(frame);
    }
    append(&frame, samples);
}

void MonoResampler::drain(std::vector<float>& samples) {
    append(nullptr, samples);
    m_context.reset();
}

void MonoResampler::configure(const AVFrame& frame) {
    const int channels = frame.ch_layout.nb_channels;
    if (!isUsableSound(frame.sample_rate, channels)) {
        return;
    }
    AVChannelLayout mono{};
    AVChannelLayout layout{};
    av_channel_layout_default(&mono, 1);
    av_channel_layout_default(&layout, channels);
    SwrContext* context = nullptr;
    if (swr_alloc_set_opts2(&context, &mono, AV_SAMPLE_FMT_FLT, m_rate, &layout,
                            static_cast<AVSampleFormat>(frame.format), frame.sample_rate, 0, nullptr) < 0) {
        return;
    }
    m_context.reset(context);
    // Half the default length, which is ample for speech.
    av_opt_set_int(context, "filter_size", 16, 0);
    const std::vector<double> weights(channels, 1.0 / channels);
    if ((channels > 1 && swr_set_matrix(context, weights.data(), channels) < 0) || swr_init(context) < 0) {
        m_context.reset();
    }
}

void MonoResampler::append(const AVFrame* frame, std::vector<float>& samples) {
    if (!m_context) {
        return;
    }
    const int count = frame != nullptr ? frame->nb_samples : 0;
    const int room = std::max(swr_get_out_samples(m_context.get(), count), 0);
    const std::size_t before = samples.size();
    samples.resize(before + room);
    auto* output = reinterpret_cast<std::uint8_t*>(samples.data() + before);
    const auto** input = frame != nullptr ? const_cast<const std::uint8_t**>(frame->extended_data) : nullptr;
    samples.resize(before + std::max(swr_convert(m_context.get(), &output, room, input, count), 0));
}

} // namespace murmr::ffmpeg
