#pragma once

#include "core/media/frame_times.h"
#include "core/recording/recording.h"
#include "widgets/common/worker.h"

#include <QImage>

namespace murmr {

class VideoReader;

/// What there is to see of a video at some time.
struct Picture {
    QImage image;
    /// When the frame comes up, in session time.
    Time time{};
    /// Why there is no frame, or what is wrong with it.
    QString message;
    /// Why the file cannot be played.
    std::optional<Problem> failure;
    bool isMissing = false;
};

/// One person's videos by session time. Files are opened when first needed, and all reading is on workers.
class VideoSource : public QObject {
    Q_OBJECT

public:
    /// Forgets every picture, and those on their way too. Returns false if it has these videos already.
    bool setVideos(const std::vector<MediaFile>& videos);
    bool isEmpty() const { return m_takes.empty(); }

    /// Asks for the picture at this time, fitted into `bounds`. It must not be called while isBusy().
    void request(Time time, QSize bounds);
    bool isBusy() const { return m_isBusy; }
    /// The one last asked for, unless it is busy.
    const Picture& picture() const { return m_picture; }

    /// Both are empty until a file is open.
    std::vector<std::shared_ptr<const FrameTimes>> frameTimes() const;
    QSize pictureSize() const { return m_pictureSize; }

Q_SIGNALS:
    /// It is no longer busy.
    void finished();
    /// A file has opened or failed, so that a request has a better answer now.
    void opened();

private:
    struct Take {
        MediaFile file;
        std::shared_ptr<VideoReader> reader;
        std::shared_ptr<const FrameTimes> frames;
        /// What shows while there is no reader.
        Picture standIn;

        Interval span() const { return frames ? frames->span() : file.span(); }
    };

    static Take openedTake(const MediaFile& file, const Job& job);
    void open(Time first);
    void decode(const Take& take, Time time, QSize bounds);
    void finish(Picture picture);
    QString absenceAt(Time time) const;

    std::vector<Take> m_takes;
    bool m_hasBegunOpening = false;
    QSize m_pictureSize;
    bool m_isBusy = false;
    Picture m_picture;
    /// The one before it. Playback works a frame ahead, and a pause returns to this one without a seek.
    Picture m_previous;
    QSize m_bounds;
    Worker m_opener;
    Worker m_decoder;
};

} // namespace murmr
