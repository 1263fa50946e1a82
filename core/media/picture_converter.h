#pragma once

#include "core/media/ffmpeg.h"

#include <QImage>
#include <QTransform>

namespace murmr::ffmpeg {

/// Turns a video's decoded frames into upright images with square pixels.
class PictureConverter {
public:
    explicit PictureConverter(AVStream& video);

    QSize size() const { return m_size; }
    /// Fits the picture into `bounds`, unless they are empty. Null where the frame cannot be converted.
    QImage convert(const AVFrame& frame, QSize bounds);

private:
    QTransform m_orientation;
    QSize m_size;
    Owned<SwsContext> m_scaler;
};

} // namespace murmr::ffmpeg
