#include "widgets/video/video_view.h"

#include "widgets/common/ask_for_file.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QDir>
#include <QPainterPath>

namespace murmr {
namespace {

constexpr double cornerRadius = 6;

QRectF tagRect(const QPainter& painter, const QString& text, const QRect& room) {
    const QFontMetrics metrics = painter.fontMetrics();
    return {room.topLeft(), QSizeF(std::min(metrics.horizontalAdvance(text) + metrics.height(), room.width()),
                                   metrics.height() + 2)};
}

void paintTag(QPainter& painter, const QRectF& tag, const QString& text, const QColor& colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(tag, tag.height() / 2, tag.height() / 2);
    paintLine(painter, tag.adjusted(3, 0, -3, 0), text, inkOn(colour), Qt::AlignHCenter);
}

} // namespace

VideoView::VideoView(QWidget* parent) : QWidget(parent), m_locate(new QPushButton(tr("Locate…"), this)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::TabFocus);
    m_locate->hide();
    connect(m_locate, &QPushButton::clicked, this, [this] {
        const QString missing = m_shown.failure->file;
        askWhereFileIs(this, missing,
                       [this, missing](const QString& found) { Q_EMIT located(missing, found); });
    });
    connect(&m_source, &VideoSource::opened, this, &VideoView::outdated);
}

void VideoView::setPerson(const QString& name, const QColor& colour, const Member* member) {
    std::vector<MediaFile> videos;
    if (member != nullptr) {
        std::ranges::copy_if(member->media, std::back_inserter(videos), &MediaFile::hasPicture);
    }
    m_name = name;
    m_colour = colour;
    m_speech = member != nullptr ? member->speech : IntervalSet();
    m_lacksVideo = member != nullptr && videos.empty();
    m_lacksSound = !videos.empty() && std::ranges::none_of(member->media, &MediaFile::hasSound);
    setAccessibleName(tr("Video of %1").arg(name));
    if (m_source.setVideos(videos) || videos.empty()) {
        // Another person's frame must never stand under this name.
        display({});
    }
    update();
    Q_EMIT outdated();
}

void VideoView::setOutlined(bool isOutlined) {
    m_isOutlined = isOutlined;
    update();
}

void VideoView::prepare(Time time) {
    m_time = time;
    // A dock behind another's tab counts as visible, but has no visible region.
    m_isOutOfSight = visibleRegion().isEmpty() || window()->isMinimized();
    if (!m_isOutOfSight) {
        m_source.request(time, size() * devicePixelRatioF());
    }
}

void VideoView::present() {
    if (std::exchange(m_isSpeaking, m_speech.contains(m_time)) != m_speech.contains(m_time)) {
        update();
    }
    if (m_lacksVideo) {
        display({.message = tr("No video was recorded.")});
    } else {
        display(m_isOutOfSight ? Picture() : m_source.picture());
    }
}

void VideoView::display(Picture picture) {
    const Picture before = std::exchange(m_shown, std::move(picture));
    if (before.message != message()) {
        setAccessibleDescription(message());
        setToolTip(plainToolTip(m_shown.failure ? m_shown.failure->toString() : message()));
        placeButton();
    }
    if (before.message != message() || before.image.cacheKey() != frame().cacheKey()) {
        update();
    }
}

void VideoView::placeButton() {
    m_locate->setVisible(m_shown.isMissing && !isThumbnail());
    m_locate->adjustSize();
    m_locate->move((width() - m_locate->width()) / 2,
                   std::min(height() / 2 + spacing::medium, height() - m_locate->height() - 2));
}

void VideoView::resizeEvent(QResizeEvent* /*event*/) {
    placeButton();
    Q_EMIT outdated();
}

void VideoView::showEvent(QShowEvent* /*event*/) {
    Q_EMIT outdated();
}

void VideoView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    Q_EMIT doubleClicked();
}

void VideoView::paintEvent(QPaintEvent* /*event*/) {
    if (m_isOutOfSight) {
        Q_EMIT outdated();
    }
    QPainter painter(this);
    QRect area = rect();
    if (frame().isNull()) {
        painter.fillRect(area, theme().window);
    } else {
        area.setSize(frame().size().scaled(size(), Qt::KeepAspectRatio));
        area.moveCenter(rect().center());
        painter.drawImage(area, frame());
    }
    // Covering the corners costs far less than clipping the frame to them.
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath surround;
    surround.addRect(rect().adjusted(-1, -1, 1, 1));
    surround.addRoundedRect(area, cornerRadius, cornerRadius);
    painter.fillPath(surround, theme().surface);
    if (m_isOutlined || hasFocus()) {
        painter.setPen(QPen(hasFocus() ? theme().accent : m_colour, 3));
        painter.drawRoundedRect(QRectF(area).adjusted(1.5, 1.5, -1.5, -1.5), cornerRadius - 1,
                                cornerRadius - 1);
    }
    paintMessage(painter, area);
    paintNameTag(painter, area);
}

void VideoView::paintMessage(QPainter& painter, const QRect& area) const {
    painter.setFont(scaledFont(font(), isThumbnail() ? 0.75 : 1));
    if (frame().isNull() && isThumbnail()) {
        painter.setPen(theme().mutedText);
        painter.drawText(area.adjusted(2, 0, -2, -1), Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap,
                         message());
    } else if (frame().isNull()) {
        paintHint(painter, m_shown.isMissing ? area.adjusted(0, 0, 0, -2 * spacing::large) : area, message());
    } else if (!message().isEmpty() || (m_lacksSound && !isThumbnail())) {
        const QString text = message().isEmpty() ? tr("No sound") : message();
        painter.setFont(scaledFont(painter.font(), 0.9));
        QRectF tag = tagRect(painter, text, area.adjusted(6, 0, -6, 0));
        tag.moveBottom(area.bottom() - 5);
        paintTag(painter, tag, text, faded(Theme::dark().window, 0.75));
    }
}

void VideoView::paintNameTag(QPainter& painter, const QRect& area) const {
    const bool isSmall = width() < 190;
    const int margin = isSmall ? 3 : 6;
    painter.setFont(scaledFont(font(), isSmall ? 0.75 : 0.92, QFont::DemiBold));
    const QString speaking = isSmall ? tr("%1 ●") : tr("%1 · speaking");
    const QString text = m_isSpeaking ? speaking.arg(m_name) : m_name;
    paintTag(painter, tagRect(painter, text, area.adjusted(margin, margin, -margin, 0)), text, m_colour);
}

void askWhereFileIs(QWidget* parent, const QString& missing,
                    const std::function<void(const QString&)>& found) {
    // The title includes the session's and the person's folder, since all files may have the same name.
    askForFile(parent, VideoView::tr("Locate %1").arg(QDir::toNativeSeparators(missing.section('/', -3))),
               QFileDialog::ExistingFile, {}, {}, found);
}

} // namespace murmr
