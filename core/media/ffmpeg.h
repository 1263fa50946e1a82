#pragma once

#include "core/base/time.h"

#include <QString>

#include <algorithm>
#include <memory>
#include <new>

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/opt.h>
#include <libswresample/swresample.h>
#include <libswscale/swscale.h>
}

// FFmpeg's objects as owned values. Private to this folder.

namespace murmr::ffmpeg {

struct Release {
    void operator()(AVCodecContext* codec) const { avcodec_free_context(&codec); }
    void operator()(AVFrame* frame) const { av_frame_free(&frame); }
    void operator()(AVPacket* packet) const { av_packet_free(&packet); }
    void operator()(SwrContext* resampler) const { swr_free(&resampler); }
    void operator()(SwsContext* scaler) const { sws_freeContext(scaler); }
};

template <typename Object>
using Owned = std::unique_ptr<Object, Release>;

/// FFmpeg's allocators return null when memory runs out.
template <typename Object>
Object* allocated(Object* object) {
    if (object == nullptr) {
        throw std::bad_alloc();
    }
    return object;
}

inline Owned<AVFrame> newFrame() {
    return Owned<AVFrame>(allocated(av_frame_alloc()));
}

inline Owned<AVPacket> newPacket() {
    return Owned<AVPacket>(allocated(av_packet_alloc()));
}

inline constexpr int lowestSampleRate = 1'000;
inline constexpr int highestSampleRate = 768'000;
/// As many as the resampler takes.
inline constexpr int mostChannels = 64;
inline constexpr std::int64_t mostPixels = 8192 * 8192;

/// The resampler's memory grows with the ratio of its rates.
constexpr bool isUsableSound(int sampleRate, int channels) {
    return sampleRate >= lowestSampleRate && sampleRate <= highestSampleRate && channels > 0 &&
           channels <= mostChannels;
}

inline constexpr AVRational microsecond{1, AV_TIME_BASE};

/// Within 3,000 years, so that sums of damaged stamps cannot overflow.
inline Time toTime(std::int64_t stamp, AVRational unit) {
    constexpr std::int64_t farthest = 100'000'000'000'000'000;
    // On overflow, av_rescale_q() returns INT64_MIN whatever the sign of the stamp.
    const std::int64_t micros = av_rescale_q(stamp, unit, microsecond);
    return Time(micros == INT64_MIN && stamp > 0 ? farthest : std::clamp(micros, -farthest, farthest));
}

inline std::int64_t toStamp(Time time, AVRational unit) {
    return av_rescale_q(time.count(), microsecond, unit);
}

/// Turns off FFmpeg's log. Faults reach the user as problems, and never on standard error.
void silenceLog();

QString errorText(int code);

} // namespace murmr::ffmpeg
