#include "core/media/ffmpeg.h"

#include <array>
#include <mutex>

namespace murmr::ffmpeg {

void silenceLog() {
    static std::once_flag once;
    std::call_once(once, av_log_set_level, AV_LOG_QUIET);
}

QString errorText(int code) {
    std::array<char, AV_ERROR_MAX_STRING_SIZE> text{};
    av_strerror(code, text.data(), text.size());
    return QString::fromUtf8(text.data());
}

} // namespace murmr::ffmpeg
