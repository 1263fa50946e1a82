#include "core/coding/clip.h"

#include "core/coding/imported_media.h"
#include "core/import/text/text_lines.h"
#include "core/media/media_writer.h"
#include "core/media/sound_track.h"
#include "core/media/video_reader.h"

namespace murmr::coding {
namespace {

constexpr Time clipFrame = 62'500us;
constexpr QSize largestClipPicture(640, 480);
constexpr std::int64_t largestClip = std::int64_t{900} << 20;

/// A person's videos as pictures of one size, which are black where none runs.
class Reel {
public:
    Reel(const std::vector<MediaFile>& files, const Job& job) {
        for (const MediaFile& file : files) {
            if (file.hasPicture) {
                m_takes.emplace_back(file, std::make_unique<VideoReader>(file.path, job));
            }
        }
        if (!m_takes.empty()) {
            const QSize own = m_takes.front().second->size();
            const QSize fitted = own.scaled(own.boundedTo(largestClipPicture), Qt::KeepAspectRatio);
            m_size = QSize(fitted.width() / 2 * 2, fitted.height() / 2 * 2).expandedTo({2, 2});
        }
    }

    std::optional<QSize> size() const { return m_size; }

    QImage at(Time time) {
        for (const auto& [file, reader] : m_takes) {
            const QImage image = file.span().contains(time)
                                     ? reader->frameAt(file.clock.toOwn(time), *m_size).image
                                     : QImage();
            if (!image.isNull()) {
                return image.scaled(*m_size);
            }
        }
        QImage black(*m_size, QImage::Format_RGB32);
        black.fill(Qt::black);
        return black;
    }

private:
    std::vector<std::pair<MediaFile, std::unique_ptr<VideoReader>>> m_takes;
    std::optional<QSize> m_size;
};

} // namespace

Clip cutClip(const std::vector<MediaFile>& files, Interval span, const QString& scratch, const Job& job) {
    for (const MediaFile& file : files) {
        requireAsImported(file, job);
    }
    Reel reel(files, job);
    Clip clip{reel.size().has_value(), std::ranges::any_of(files, &MediaFile::hasSound)};
    if (!clip.hasPicture && !clip.hasSound) {
        return clip;
    }
    SoundTrack sound(files);
    MediaWriter writer(scratch,
                       {reel.size(), clip.hasSound ? std::optional(playbackRate) : std::nullopt, true});
    std::vector<float> samples;
    for (Time time = 0s; time < span.length(); time += clipFrame) {
        job.checkpoint();
        const Interval frame{time, std::min(time + clipFrame, span.length())};
        if (clip.hasPicture) {
            writer.addFrame(reel.at(span.start + time), frame);
        }
        if (clip.hasSound) {
            samples.resize(SoundTrack::sampleAt(frame.length()));
            sound.read(SoundTrack::sampleAt(span.start + time), samples);
            writer.addSound(samples);
        }
    }
    if (sound.failure()) {
        throw InputError(*sound.failure());
    }
    writer.finish();
    clip.bytes = openInput(scratch, largestClip)->readAll();
    return clip;
}

} // namespace murmr::coding
