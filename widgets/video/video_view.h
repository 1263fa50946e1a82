#pragma once

#include "core/recording/session.h"
#include "widgets/common/worker.h"

#include <QWidget>

namespace murmr {

/// One person's egocentric video at a given time. Frames are decoded on a worker, the newest request next.
class VideoView : public QWidget {
    Q_OBJECT

public:
    explicit VideoView(QWidget* parent = nullptr);

    /// `member` is null while the session loads.
    void setPerson(const QString& name, const QColor& colour, const Member* member);
    void showTime(Time time);

    const QString& person() const { return m_name; }
    const QImage& frame() const { return m_picture.image; }
    /// In session time.
    Time frameTime() const { return m_picture.time; }
    /// Why there is no frame.
    const QString& message() const { return m_picture.message; }

    QSize minimumSizeHint() const override { return {120, 80}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Picture {
        QImage image;
        Time time{};
        QString message;
    };
    class Source;

    void show(Picture picture);
    void paintNameTag(QPainter& painter, QPointF corner) const;

    QString m_name;
    QColor m_colour;
    IntervalSet m_speech;
    std::vector<MediaFile> m_videos;
    Time m_time{};
    Picture m_picture;
    std::shared_ptr<Source> m_source;
    Worker m_decoder;
};

} // namespace murmr
