#pragma once

#include "core/base/interval.h"

#include <QImage>
#include <QString>

#include <memory>
#include <optional>
#include <span>

namespace murmr {

struct MediaFormat {
    /// Even in both directions.
    std::optional<QSize> pictureSize;
    /// Of mono sound.
    std::optional<int> sampleRate;
    /// For sending: about 14 kbit a frame at most, and a little slower to encode.
    bool isCompact = false;
};

/// Writes 16-bit WAV to a path that ends in .wav, and otherwise MP4, by default encoded for speed.
/// Picture and sound should be added about in step. Throws InputError where the file cannot be written.
class MediaWriter {
public:
    MediaWriter(const QString& path, const MediaFormat& format);
    ~MediaWriter();
    MediaWriter(const MediaWriter&) = delete;
    MediaWriter& operator=(const MediaWriter&) = delete;

    /// Takes a Format_RGB32 image of the stated size, and when it is on show. Frames come in rising time.
    void addFrame(const QImage& image, Interval span);
    /// Takes samples at full scale ±1.
    void addSound(std::span<const float> samples);
    /// Without this, the file stays incomplete.
    void finish();

private:
    class Encoding;
    std::unique_ptr<Encoding> m_encoding;
};

} // namespace murmr
