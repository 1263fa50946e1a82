#include "tests/widgets/video/cinema.h"

#include "tests/core/media/clips.h"
#include "tests/support/recordings.h"
#include "widgets/video/transport_bar.h"
#include "widgets/video/video_card.h"

namespace murmr::test {

MediaFile Cinema::film(const QString& name, int frames, Time frameLength, Clock clock) const {
    std::vector<Time> times;
    for (int frame = 0; frame <= frames; ++frame) {
        times.push_back(frameLength * frame);
    }
    const QString file = path("study/media/" + name + "/video.mp4");
    QDir().mkpath(QFileInfo(file).path());
    writeNumberedVideo(file, times);
    return {file, times.back(), true, false, clock};
}

Participant Cinema::person(const QString& name, std::vector<MediaFile> media) {
    Participant participant = speaker(name, {{1s, 2s}, {7s, duration}});
    participant.media = std::move(media);
    return participant;
}

Recording Cinema::filmedGroup(const QString& session, int people) const {
    Recording recording{session};
    for (int index = 0; index < people; ++index) {
        const QString name = QChar('A' + index);
        recording.participants.push_back(person(name, {film(session + '/' + name, 50, 100ms)}));
    }
    return recording;
}

bool Cinema::start(const std::vector<Recording>& recordings, QSize size) {
    const bool isUp =
        show({new VideoCard(selection, playback), new TransportBar(selection, playback)}, size) &&
        study(recordings, duration);
    selection.seek(1s);
    return isUp;
}

int Cinema::numberOf(const QString& name) const {
    return view(name) != nullptr && !view(name)->frame().isNull() ? numberShownIn(view(name)->frame()) : -1;
}

QString Cinema::messageOf(const QString& name) const {
    return view(name) != nullptr ? view(name)->message() : QString();
}

QString Cinema::visiblePeople() const {
    QString names;
    for (const VideoView* each : window.findChildren<VideoView*>()) {
        names += each->isVisible() ? each->person() : QString();
    }
    return names;
}

} // namespace murmr::test
