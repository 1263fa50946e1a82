#pragma once

#include "core/base/time.h"

#include <QString>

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

inline constexpr AVRational microsecond{1, AV_TIME_BASE};

inline Time toTime(std::int64_t stamp, AVRational unit) {
    return Time(av_rescale_q(stamp, unit, microsecond));
}

inline std::int64_t toStamp(Time time, AVRational unit) {
    return av_rescale_q(time.count(), microsecond, unit);
}

/// Faults reach the user as notes, and never on standard error.
void silenceLog();

QString errorText(int code);

} // namespace murmr::ffmpeg
