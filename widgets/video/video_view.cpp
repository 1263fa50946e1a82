#include "widgets/video/video_view.h"

#include "core/base/failure.h"
#include "core/media/video_reader.h"
#include "widgets/common/parts.h"
#include "widgets/common/theme.h"

#include <QPainterPath>

namespace murmr {

/// The open file, which only the worker touches.
class VideoView::Source {
public:
    Picture pictureAt(const MediaFile& video, Time time, QSize bounds) {
        if (m_path != video.path) {
            m_path.clear();
            m_reader.emplace(video.path);
            m_path = video.path;
        }
        const Time own = video.clock.toOwn(time);
        if (own < 0s) {
            return {.message = tr("The video starts later.")};
        }
        if (own > m_reader->span().end) {
            return {.message = tr("The video has ended.")};
        }
        const VideoFrame frame = m_reader->frameAt(own, bounds);
        return {frame.image, video.clock.toShared(frame.time),
                frame.image.isNull() ? tr("The video is damaged here.") : QString()};
    }

private:
    QString m_path;
    std::optional<VideoReader> m_reader;
};

VideoView::VideoView(QWidget* parent) : QWidget(parent), m_source(std::make_shared<Source>()) {}

void VideoView::setPerson(const QString& name, const QColor& colour, const Member* member) {
    std::vector<MediaFile> videos;
    if (member != nullptr) {
        std::ranges::copy_if(member->media, std::back_inserter(videos), &MediaFile::hasPicture);
    }
    m_name = name;
    m_colour = colour;
    m_speech = member != nullptr ? member->speech : IntervalSet();
    setAccessibleName(tr("Video of %1").arg(name));
    if (videos.empty() || videos != m_videos) {
        // Another person's frame must never stand under this name.
        m_decoder.abandon();
        show({.message = member != nullptr && videos.empty() ? tr("No video was recorded.") : QString()});
    }
    m_videos = std::move(videos);
    showTime(m_time);
}

void VideoView::showTime(Time time) {
    m_time = time;
    update();
    if (m_videos.empty()) {
        return;
    }
    // Of several takes, the one that runs at this time.
    const auto running =
        std::ranges::find_if(m_videos, [&](const MediaFile& video) { return video.span().contains(time); });
    m_decoder.dropWaiting();
    m_decoder.enqueue(
        [source = m_source, video = running != m_videos.end() ? *running : m_videos.front(), time,
         bounds = size() * devicePixelRatioF()](const Job&) {
            return source->pictureAt(video, time, bounds);
        },
        [this](Picture picture) { show(std::move(picture)); },
        [this](const std::exception_ptr& failure) { show({.message = explanationOf(failure).toString()}); });
}

void VideoView::show(Picture picture) {
    m_picture = std::move(picture);
    update();
}

void VideoView::resizeEvent(QResizeEvent* /*event*/) {
    showTime(m_time);
}

void VideoView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QRect area = rect();
    if (!frame().isNull()) {
        area.setSize(frame().size().scaled(size(), Qt::KeepAspectRatio));
        area.moveCenter(rect().center());
    }
    QPainterPath outline;
    outline.addRoundedRect(area, 6, 6);
    if (frame().isNull()) {
        painter.fillPath(outline, theme().window);
        paintHint(painter, area, message());
    } else {
        painter.setClipPath(outline);
        painter.drawImage(area, frame());
        painter.setClipping(false);
    }
    paintNameTag(painter, area.topLeft() + QPointF(6, 6));
}

void VideoView::paintNameTag(QPainter& painter, QPointF corner) const {
    painter.setFont(scaledFont(font(), 0.92, QFont::DemiBold));
    const QString text = m_speech.contains(m_time) ? tr("%1 · speaking").arg(m_name) : m_name;
    const QRectF tag(corner,
                     QSizeF(std::min(painter.fontMetrics().horizontalAdvance(text) + 16, width() - 12),
                            painter.fontMetrics().height() + 4));
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_colour);
    painter.drawRoundedRect(tag, tag.height() / 2, tag.height() / 2);
    paintLine(painter, tag.adjusted(4, 0, -4, 0), text, inkOn(m_colour), Qt::AlignHCenter);
}

} // namespace murmr
