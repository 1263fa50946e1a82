#include "widgets/video/video_source.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/media/video_reader.h"

#include <QFileInfo>

namespace murmr {

bool VideoSource::setVideos(const std::vector<MediaFile>& videos) {
    if (std::ranges::equal(videos, m_takes, {}, {}, &Take::file)) {
        return false;
    }
    m_opener.abandon();
    m_decoder.abandon();
    m_takes.clear();
    for (const MediaFile& file : videos) {
        m_takes.push_back({file});
    }
    m_hasBegunOpening = false;
    m_pictureSize = {};
    m_picture = {};
    finish({});
    return true;
}

void VideoSource::request(Time time, QSize bounds) {
    if (!std::exchange(m_hasBegunOpening, true)) {
        open(time);
    }
    const auto take =
        std::ranges::find_if(m_takes, [&](const Take& each) { return each.span().contains(time); });
    if (take == m_takes.end()) {
        m_picture = {.message = absenceAt(time)};
    } else if (!take->reader) {
        m_picture = take->standIn;
    } else {
        decode(*take, time, bounds);
    }
}

std::vector<std::shared_ptr<const FrameTimes>> VideoSource::frameTimes() const {
    std::vector<std::shared_ptr<const FrameTimes>> times;
    for (const Take& take : m_takes) {
        if (take.frames) {
            times.push_back(take.frames);
        }
    }
    return times;
}

VideoSource::Take VideoSource::openedTake(const MediaFile& file, const Job& job) {
    Take take{file};
    try {
        take.reader = std::make_shared<VideoReader>(file.path, job);
        FrameTimes frames{take.reader->frameTimes(), file.clock.toShared(take.reader->span().end)};
        std::ranges::transform(frames.starts, frames.starts.begin(),
                               [&](Time own) { return file.clock.toShared(own); });
        take.frames = std::make_shared<const FrameTimes>(std::move(frames));
    } catch (const InputError& error) {
        const bool isMissing = !QFileInfo::exists(file.path);
        take.standIn = {.message =
                            (isMissing ? tr("%1 is missing.") : tr("%1 cannot be played.")).arg(file.name()),
                        .failure = error.problem(),
                        .isMissing = isMissing};
    }
    return take;
}

void VideoSource::open(Time first) {
    for (const bool isRunning : {true, false}) {
        for (Take& take : m_takes) {
            if (take.span().contains(first) != isRunning) {
                continue;
            }
            take.standIn.message = tr("Opening…");
            m_opener.enqueue([file = take.file](const Job& job) { return openedTake(file, job); },
                             [this, &take](Take ready) {
                                 take = std::move(ready);
                                 m_pictureSize = take.reader ? take.reader->size() : m_pictureSize;
                                 Q_EMIT opened();
                             });
        }
    }
}

void VideoSource::decode(const Take& take, Time time, QSize bounds) {
    // By number, since a drifting clock does not lead back to the very same microsecond.
    const std::size_t number = take.frames->frameAt(time);
    const Time start = take.frames->starts[number];
    if (std::exchange(m_bounds, bounds) != bounds) {
        m_picture = m_previous = {};
    }
    const auto isWanted = [&](const Picture& picture) {
        return !picture.image.isNull() && picture.time == start;
    };
    if (isWanted(m_previous)) {
        std::swap(m_picture, m_previous);
    }
    if (isWanted(m_picture)) {
        return;
    }
    m_isBusy = true;
    m_decoder.enqueue(
        [reader = take.reader, number, start, bounds](const Job&) {
            const VideoFrame frame = reader->frameAt(reader->frameTimes()[number], bounds);
            return Picture{frame.image, start,
                           frame.isDamaged ? tr("The video is damaged here.") : QString()};
        },
        [this](Picture picture) { finish(std::move(picture)); },
        [this](const std::exception_ptr& failure) {
            const Problem problem = explanationOf(failure);
            finish({.message = problem.what.text(), .failure = problem});
        });
}

void VideoSource::finish(Picture picture) {
    m_previous = std::exchange(m_picture, std::move(picture));
    m_isBusy = false;
    Q_EMIT finished();
}

QString VideoSource::absenceAt(Time time) const {
    Interval pause{Time::min(), Time::max()};
    for (const Take& take : m_takes) {
        if (take.span().start > time) {
            pause.end = std::min(pause.end, take.span().start);
        } else {
            pause.start = std::max(pause.start, take.span().end);
        }
    }
    if (pause.end != Time::max()) {
        return (pause.start == Time::min() ? tr("The video starts at %1.") : tr("The video goes on at %1."))
            .arg(clockText(pause.end));
    }
    if (m_takes.empty()) {
        return {};
    }
    return pause.start > 0s ? tr("The video ended at %1.").arg(clockText(pause.start))
                            : tr("The video ended before the session.");
}

} // namespace murmr
