#include "core/base/text.h"
#include "core/live/headset.h"
#include "core/live/protocol.h"
#include "core/recording/ray_gaze.h"

// What each kind of line adds to a headset's streams.

namespace murmr::live {

Time Headset::timeIn(const Line& line, const char* key) const {
    const Time time = line.time(key) + (m_hasOwnClock ? m_clock.offset() - m_origin : 0s);
    if (m_hasOwnClock && time > steadyNow() - m_origin + longestLead) {
        throw InputError({Text::tr("“%1” lies in the future.").arg(key),
                          Text::tr("Send seconds, from the clock that answers the pings.")});
    }
    if (abs(time) > longestSession) {
        throw InputError({Text::tr("“%1” lies over 24 hours from the session's start.").arg(key),
                          Text::tr("Send seconds, from the clock that answers the pings.")});
    }
    return time;
}

Interval Headset::spanIn(const Line& line, Seam& seam) const {
    if (line.time("end") < line.time("start")) {
        refuseField("end");
    }
    const Time start = line.time("start") == seam.own ? seam.shared : timeIn(line, "start");
    seam = {line.time("end"), std::max(start, timeIn(line, "end"))};
    return {start, seam.shared};
}

QString Headset::objectIn(const Line& line) {
    const int number = m_objects.numberOf(line.name("object").toStdString(), 0);
    return number == ObjectIndex::nothing ? QString() : m_objects.names()[number];
}

void Headset::addSpeech(Interval span, bool isSpeaking) {
    m_recent.addSpeech(span, isSpeaking);
    m_unsaved.addSpeech(span, isSpeaking);
    m_lastSpeech = std::max(m_lastSpeech.value_or(span.end), span.end);
}

void Headset::addGaze(Interval span, const QString& object) {
    m_recent.addGaze(span, object);
    m_unsaved.addGaze(span, object);
    m_lastGaze = std::max(m_lastGaze.value_or(span.end), span.end);
}

void Headset::takeData(const Line& line, Scene& scene) {
    const QString& type = line.type();
    if (type == u"pose") {
        takePose(line);
    } else if (type == u"look") {
        takeLook(line);
    } else if (type == u"ray") {
        takeRay(line);
    } else if (type == u"tick") {
        m_tick = std::max(m_tick.value_or(0s), timeIn(line, "t"));
    } else if (type == u"speech") {
        const bool isSpeaking = !line.has("on") || line.flag("on");
        addSpeech(spanIn(line, m_speechSeam), isSpeaking);
        m_sendsSpeech = true;
    } else if (type == u"gaze") {
        const QString object = objectIn(line);
        addGaze(spanIn(line, m_gazeSeam), object);
    } else if (type == u"levels") {
        takeLevels(line);
    } else if (type == u"object") {
        scene.place(line, timeIn(line, "t"));
    } else if (type == u"bye") {
        m_statedEnd = line.has("end") ? std::optional(timeIn(line, "end")) : std::nullopt;
        m_hasLeft = true;
    } else {
        refuseField("type");
    }
}

void Headset::takePose(const Line& line) {
    const Time time = timeIn(line, "t");
    const Vec3 position = line.vector("position");
    const Rotation rotation = line.rotation("rotation");
    // Headsets report (0, 0, 0) while tracking is lost. A recording has been cleaned of that.
    if (!isKnown(position[0]) || (m_hasOwnClock && position == Vec3{})) {
        return;
    }
    if (time <= m_lastPose) {
        m_disorderedSamples += time < m_lastPose ? 1 : 0;
        return;
    }
    m_lastPose = time;
    m_recent.addPose(time, position, rotation);
    m_unsaved.addPose(time, position, rotation);
}

void Headset::takeRay(const Line& line) {
    const Time time = timeIn(line, "t");
    const Vec3 origin = line.vector("origin");
    const Vec3 direction = line.direction("direction");
    if (time < m_lastRay) {
        ++m_disorderedSamples;
        return;
    }
    m_lastRay = time;
    m_recent.addRay(time, origin, direction, m_hasHeadRays);
    m_unsaved.addRay(time, origin, direction, m_hasHeadRays);
}

void Headset::takeLook(const Line& line) {
    const Look look{timeIn(line, "t"), line.flag("lost") ? std::nullopt : std::optional(objectIn(line))};
    if (m_look && look.time < m_look->time) {
        ++m_disorderedSamples;
        return;
    }
    if (m_look && m_look->object) {
        addGaze(gazeSampleSpan({m_look->time, look.time}, 0), *m_look->object);
    }
    m_look = look;
}

void Headset::takeLevels(const Line& line) {
    const Time start = timeIn(line, "t");
    const QJsonArray decibels = line.list("db");
    const Interval span = (m_microphone ? *m_microphone : m_microphone.emplace()).add(start, decibels);
    if (!m_sendsSpeech) {
        addSpeech(span, false);
    }
}

} // namespace murmr::live
