#include "core/media/picture_converter.h"

#include <array>
#include <cstring>

namespace murmr::ffmpeg {
namespace {

using DisplayMatrix = std::array<std::int32_t, 9>;

DisplayMatrix displayMatrixOf(const AVStream& video) {
#if LIBAVCODEC_VERSION_INT >= AV_VERSION_INT(60, 31, 102)
    const AVPacketSideData* side = av_packet_side_data_get(
        video.codecpar->coded_side_data, video.codecpar->nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX);
    const std::uint8_t* bytes = side != nullptr ? side->data : nullptr;
    const std::size_t size = side != nullptr ? side->size : 0;
#else
    std::size_t size = 0;
    const std::uint8_t* bytes = av_stream_get_side_data(&video, AV_PKT_DATA_DISPLAYMATRIX, &size);
#endif
    DisplayMatrix matrix{};
    if (bytes != nullptr && size >= sizeof(matrix)) {
        std::memcpy(matrix.data(), bytes, sizeof(matrix));
    }
    return matrix;
}

/// The nearest quarter turn or mirror image.
QTransform orientationOf(const AVStream& video) {
    const DisplayMatrix matrix = displayMatrixOf(video);
    const auto sign = [&](int entry) { return matrix.at(entry) < 0 ? -1.0 : 1.0; };
    if (std::fabs(matrix[1]) > std::fabs(matrix[0])) {
        return {0, sign(1), sign(3), 0, 0, 0};
    }
    return {sign(0), 0, 0, sign(4), 0, 0};
}

QSize turned(QSize size, const QTransform& orientation) {
    return orientation.m11() == 0 ? size.transposed() : size;
}

QSize squarePixelSize(AVStream& video) {
    const double aspect = av_q2d(av_guess_sample_aspect_ratio(nullptr, &video, nullptr));
    const bool isPlausible = aspect >= 0.25 && aspect <= 4;
    return {std::max(1, qRound(video.codecpar->width * (isPlausible ? aspect : 1))), video.codecpar->height};
}

void releaseFrame(void* frame) {
    Release()(static_cast<AVFrame*>(frame));
}

} // namespace

PictureConverter::PictureConverter(AVStream& video)
    : m_orientation(orientationOf(video)), m_size(turned(squarePixelSize(video), m_orientation)) {}

QImage PictureConverter::convert(const AVFrame& frame, QSize bounds) {
    const QSize upright =
        bounds.isEmpty() ? m_size : m_size.scaled(bounds, Qt::KeepAspectRatio).expandedTo({1, 1});
    const QSize size = turned(upright, m_orientation);
    m_scaler.reset(sws_getCachedContext(m_scaler.release(), frame.width, frame.height,
                                        static_cast<AVPixelFormat>(frame.format), size.width(), size.height(),
                                        AV_PIX_FMT_RGB32, SWS_BILINEAR, nullptr, nullptr, nullptr));
    // The scaler writes past the end of a row, so the pixels live in one of FFmpeg's padded buffers.
    Owned<AVFrame> pixels = newFrame();
    pixels->format = AV_PIX_FMT_RGB32;
    pixels->width = size.width();
    pixels->height = size.height();
    if (!m_scaler || av_frame_get_buffer(pixels.get(), 0) < 0) {
        return {};
    }
    constexpr int unchanged = 1 << 16;
    const int* coefficients = sws_getCoefficients(frame.colorspace);
    sws_setColorspaceDetails(m_scaler.get(), coefficients, frame.color_range == AVCOL_RANGE_JPEG ? 1 : 0,
                             coefficients, 1, 0, unchanged, unchanged);
    if (sws_scale(m_scaler.get(), frame.data, frame.linesize, 0, frame.height, pixels->data,
                  pixels->linesize) < 0) {
        return {};
    }
    AVFrame* const owner = pixels.release();
    const QImage image(owner->data[0], size.width(), size.height(), owner->linesize[0], QImage::Format_RGB32,
                       releaseFrame, owner);
    return image.transformed(m_orientation);
}

} // namespace murmr::ffmpeg
