#include "core/media/probe.h"

#include "core/base/text.h"
#include "core/media/input_file.h"
#include "core/recording/recording.h"

namespace murmr {
namespace {

/// Reads on to the end, or until no session could hold the file, and says when the last packet ends.
std::optional<Time> endOfPackets(ffmpeg::InputFile& file, const Job& job) {
    const auto packet = ffmpeg::newPacket();
    std::optional<Time> end;
    while (end.value_or(Time{}) <= longestSession && file.read(*packet)) {
        job.checkpoint();
        if (ffmpeg::isShown(*packet)) {
            const std::int64_t stamp = ffmpeg::stampOf(*packet);
            const AVStream& track = *file.format().streams[packet->stream_index];
            end = std::max(end.value_or(Time{}), file.fileTime(av_sat_add64(stamp, packet->duration), track));
        }
    }
    return end;
}

std::optional<Time> statedDuration(const ffmpeg::InputFile& file) {
    const AVFormatContext& format = file.format();
    const bool isStated =
        format.duration > 0 && format.duration_estimation_method != AVFMT_DURATION_FROM_BITRATE;
    return isStated && !file.isUnfinishedWav()
               ? std::optional(ffmpeg::toTime(format.duration, ffmpeg::microsecond))
               : std::nullopt;
}

std::optional<Time> durationBySize(const ffmpeg::InputFile& file, const AVStream& track) {
    const std::int64_t bytesPerSecond = track.codecpar->bit_rate / 8;
    return bytesPerSecond > 0
               ? std::optional(ffmpeg::toTime(avio_size(file.format().pb) / bytesPerSecond, {1, 1}))
               : std::nullopt;
}

/// An intact file needs only its last second read.
Time measuredDuration(const QString& path, ffmpeg::InputFile& file, const Job& job) {
    const AVStream& track = file.picture() != nullptr ? *file.picture() : *file.sound();
    const std::optional<Time> expected =
        file.isUnfinishedWav() ? durationBySize(file, track) : statedDuration(file);
    if (expected && *expected > 1s && file.seek(track, *expected - 1s)) {
        if (const std::optional<Time> end = endOfPackets(file, job)) {
            return *end;
        }
    }
    ffmpeg::InputFile fromStart(path);
    return endOfPackets(fromStart, job).value_or(Time{});
}

} // namespace

MediaInfo probeMedia(const QString& path, const Job& job) {
    ffmpeg::InputFile file(path);
    MediaInfo info{.hasPicture = file.picture() != nullptr, .hasSound = file.sound() != nullptr};
    if (info.hasPicture || info.hasSound) {
        info.duration = measuredDuration(path, file, job);
    }
    if (info.duration <= Time{}) {
        file.refuse(info.hasPicture ? Text::phrase("The video has no frame with a time stamp.")
                                    : Text::phrase("The file has neither sound nor video."));
    }

    const Time stated = statedDuration(file).value_or(info.duration);
    const Phrase checkTheEnd = Text::phrase("Check that the end of the session is not missing.");
    if (std::chrono::abs(stated - info.duration) < 100ms) {
        // The header knows how much of the last packet is padding.
        info.duration = stated;
    } else if (info.duration + std::max(file.origin(), Time{}) + 1s < stated) {
        info.problems.push_back(
            {Text::phrase("The file breaks off at %1 of %2. Everything before that is kept.")
                 .arg(clockText(info.duration), clockText(stated)),
             checkTheEnd, path});
    }
    if (file.isUnfinishedWav()) {
        info.problems.push_back(
            {Text::phrase("The WAV header was never finished. All %1 of sound in the file is kept.")
                 .arg(clockText(info.duration)),
             checkTheEnd, path});
    }
    return info;
}

} // namespace murmr
