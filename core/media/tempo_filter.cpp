#include "core/media/tempo_filter.h"

#include "core/media/ffmpeg.h"

#include <algorithm>
#include <stdexcept>

extern "C" {
#include <libavfilter/buffersink.h>
#include <libavfilter/buffersrc.h>
}

namespace murmr::ffmpeg {
namespace {

/// The least that one atempo filter takes.
constexpr double slowestTempo = 0.5;

void checkFilter(int status) {
    if (status < 0) {
        throw std::runtime_error(errorText(status).toStdString());
    }
}

} // namespace

TempoFilter::TempoFilter(int sampleRate, double speed)
    : m_sampleRate(sampleRate),
      m_graph(allocated(avfilter_graph_alloc()), [](AVFilterGraph* graph) { avfilter_graph_free(&graph); }) {
    silenceLog();
    m_graph->nb_threads = 1;
    appendFilter("abuffer",
                 "sample_fmt=flt:channel_layout=mono:sample_rate=" + QByteArray::number(sampleRate));
    if (speed < slowestTempo) {
        appendFilter("atempo", QByteArray::number(speed / slowestTempo));
    }
    appendFilter("atempo", QByteArray::number(std::max(speed, slowestTempo)));
    appendFilter("abuffersink", {});
    checkFilter(avfilter_graph_config(m_graph.get(), nullptr));
}

void TempoFilter::appendFilter(const char* name, const QByteArray& options) {
    AVFilterContext* filter = nullptr;
    checkFilter(avfilter_graph_create_filter(&filter, avfilter_get_by_name(name), name, options.constData(),
                                             nullptr, m_graph.get()));
    if (!m_filters.empty()) {
        checkFilter(avfilter_link(m_filters.back(), 0, filter, 0));
    }
    m_filters.push_back(filter);
}

void TempoFilter::put(std::span<const float> samples) {
    const Owned<AVFrame> frame = newFrame();
    frame->format = AV_SAMPLE_FMT_FLT;
    frame->sample_rate = m_sampleRate;
    frame->nb_samples = static_cast<int>(samples.size());
    av_channel_layout_default(&frame->ch_layout, 1);
    checkFilter(av_frame_get_buffer(frame.get(), 0));
    std::ranges::copy(samples, reinterpret_cast<float*>(frame->data[0]));
    checkFilter(av_buffersrc_add_frame(m_filters.front(), frame.get()));

    int status = 0;
    while ((status = av_buffersink_get_frame(m_filters.back(), frame.get())) >= 0) {
        const auto* stretched = reinterpret_cast<const float*>(frame->data[0]);
        m_ready.insert(m_ready.end(), stretched, stretched + frame->nb_samples);
        av_frame_unref(frame.get());
    }
    if (status != AVERROR(EAGAIN)) {
        checkFilter(status);
    }
}

void TempoFilter::take(std::span<float> samples) {
    std::copy_n(m_ready.begin(), samples.size(), samples.begin());
    m_ready.erase(m_ready.begin(), m_ready.begin() + std::ssize(samples));
}

} // namespace murmr::ffmpeg
