#pragma once

#include "core/recording/session.h"
#include "widgets/video/video_source.h"

#include <QWidget>

class QPushButton;

namespace murmr {

/// One person's egocentric video under their name. A VideoGroup tells it the time.
/// While it is out of sight, it opens and decodes nothing.
class VideoView : public QWidget {
    Q_OBJECT

public:
    explicit VideoView(QWidget* parent = nullptr);

    /// `member` is null while the session loads.
    void setPerson(const QString& name, const QColor& colour, const Member* member);
    /// A frame in the person's colour.
    void setOutlined(bool isOutlined);

    /// Gets the picture at this time ready, which is done when source() is not busy.
    void prepare(Time time);
    /// Shows what was prepared.
    void present();
    const VideoSource& source() const { return m_source; }

    const QString& person() const { return m_name; }
    const QImage& frame() const { return m_shown.image; }
    /// In session time.
    Time frameTime() const { return m_shown.time; }
    /// Why there is no frame, or what is wrong with it.
    const QString& message() const { return m_shown.message; }

    QSize minimumSizeHint() const override { return {48, 27}; }

Q_SIGNALS:
    /// It needs to be prepared again.
    void outdated();
    void doubleClicked();
    void located(const QString& missing, const QString& found);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void display(Picture picture);
    void placeButton();
    bool isThumbnail() const { return width() < 130; }
    void paintMessage(QPainter& painter, const QRect& area) const;
    void paintNameTag(QPainter& painter, const QRect& area) const;

    QString m_name;
    QColor m_colour;
    IntervalSet m_speech;
    bool m_lacksVideo = false;
    bool m_lacksSound = false;
    bool m_isOutlined = false;
    bool m_isSpeaking = false;
    bool m_isOutOfSight = true;
    Time m_time{};
    Picture m_shown;
    QPushButton* m_locate;
    VideoSource m_source;
};

/// Asks where a missing file is now, without waiting for the answer.
void askWhereFileIs(QWidget* parent, const QString& missing,
                    const std::function<void(const QString&)>& found);

} // namespace murmr
