#pragma once

#include "core/base/interval.h"
#include "core/base/job.h"

#include <QImage>
#include <QString>

#include <memory>
#include <vector>

namespace murmr {

struct VideoFrame {
    /// Upright, as Format_RGB32. Null where nothing could be decoded.
    QImage image;
    /// When the frame comes up, in file time.
    Time time{};
    /// The picture is broken, or one nearby stands in for it.
    bool isDamaged = false;
};

/// The frames of a video by their time stamps. For one thread at a time, and never the interface's:
/// opening indexes the file, and a seek decodes from the key frame before it.
class VideoReader {
public:
    /// Throws InputError where the file has no picture.
    explicit VideoReader(const QString& path, const Job& job = Job());
    ~VideoReader();
    VideoReader(const VideoReader&) = delete;
    VideoReader& operator=(const VideoReader&) = delete;

    /// As shown: after rotation, with square pixels.
    QSize size() const;
    /// From the first frame's start to the last frame's end.
    Interval span() const;

    /// The frame on show at `time`, or the nearest one outside span(), scaled to fit into `bounds` if given.
    /// Rising times decode each frame once. In a damaged stretch, an intact frame nearby stands in.
    VideoFrame frameAt(Time time, QSize bounds = {});

    /// When each frame comes up. Rising, and never empty.
    const std::vector<Time>& frameTimes() const;

private:
    class Decoding;
    std::unique_ptr<Decoding> m_decoding;
};

} // namespace murmr
