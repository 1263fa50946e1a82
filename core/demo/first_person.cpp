#include "core/demo/first_person.h"

#include "core/demo/avatar.h"
#include "core/demo/scenery.h"
#include "core/demo/voice.h"
#include "core/media/media_writer.h"

#include <QtMath>

namespace murmr::demo {
namespace {

constexpr QSize frameSize(384, 216);
constexpr Time shortestFrame = 60ms;
constexpr Time longestFrame = 200ms;

void paintGazeRing(Canvas& canvas, const QVector3D& point) {
    if (const std::optional<Disc> spot = canvas.project(point, 0)) {
        const double radius = canvas.size().height() / 14;
        canvas.strokeDisc({spot->centre, radius + 1.5}, QColor(20, 30, 50, 130));
        canvas.strokeDisc({spot->centre, radius + 0.6}, Qt::white);
        canvas.strokeDisc({spot->centre, radius}, Qt::white);
    }
}

/// Rendering takes most of the demo's time, so the frame rate is high only while the view moves quickly.
Time frameLengthAt(const Script& script, int person, Time time) {
    const Time later = time + longestFrame;
    const float alike =
        QQuaternion::dotProduct(script.headRotationAt(person, time), script.headRotationAt(person, later));
    const float degrees = qRadiansToDegrees(2 * std::acos(std::min(std::abs(alike), 1.0F)));
    if (degrees > 12) {
        return shortestFrame;
    }
    return degrees > 3 ? longestFrame / 2 : longestFrame;
}

/// The wearer's voice, and the others' as bleed that fades with distance.
class HeadsetMicrophone {
public:
    HeadsetMicrophone(const Script& script, int wearer, Dice dice)
        : m_script(script), m_wearer(wearer), m_hiss(dice) {
        for (int person = 0; person < script.options.people; ++person) {
            m_voices.emplace_back(script.actors[person].speech, script.diceFor(Dice::Purpose::Voice, person));
        }
    }

    /// Spans follow each other.
    std::span<const float> hear(Interval span) {
        m_samples.resize(voiceSampleAt(span.end) - voiceSampleAt(span.start));
        std::ranges::generate(m_samples, [&] { return 0.001F * m_hiss.next(); });
        const QVector3D ear = m_script.headAt(m_wearer, span.start);
        for (int person = 0; person < std::ssize(m_voices); ++person) {
            const float distance = ear.distanceToPoint(m_script.headAt(person, span.start));
            m_voices[person].addTo(m_samples, person == m_wearer ? 1 : 1 / (3 + distance));
        }
        return m_samples;
    }

private:
    const Script& m_script;
    int m_wearer;
    Hiss m_hiss;
    std::vector<Voice> m_voices;
    std::vector<float> m_samples;
};

/// Paints what a person sees, with a ring where they look and a badge while they speak.
void paintView(QImage& image, const Script& script, int person, Time time) {
    Canvas canvas(image, script.headAt(person, time), script.headRotationAt(person, time));
    paintRoom(canvas, script.room);

    // The eye is above the table top, which therefore hides nothing that is higher.
    std::vector<std::pair<float, GazeTarget>> things;
    for (int other = 0; other < script.options.people; ++other) {
        const QVector3D head = script.headAt(other, time);
        if (other != person) {
            paintLegs(canvas, script, other, time);
            things.emplace_back(canvas.eye().distanceToPoint(head),
                                GazeTarget{GazeTarget::Kind::Person, other});
        }
    }
    for (int index = 0; const Prop& prop : script.room.props) {
        things.emplace_back(canvas.eye().distanceToPoint(prop.centre),
                            GazeTarget{GazeTarget::Kind::Prop, index++});
    }
    paintTable(canvas, script.room);
    std::ranges::sort(things, std::greater(), [](const auto& thing) { return thing.first; });
    for (const auto& [distance, thing] : things) {
        if (thing.kind == GazeTarget::Kind::Person) {
            paintAvatar(canvas, script, thing.index, time);
        } else {
            paintProp(canvas, script.room.props[thing.index]);
        }
    }

    const Actor& actor = script.actors[person];
    if (actor.tracked.contains(time)) {
        paintGazeRing(canvas, script.pointOf(script.glanceAt(person, time).target, time));
    }
    if (actor.speech.contains(time)) {
        const double height = canvas.size().height();
        paintSpeechBadge(canvas, {{canvas.size().width() / 2, 0.91 * height}, height / 20}, person, time);
    }
}

} // namespace

void writeFirstPersonVideo(const QString& path, const Script& script, int person, const Job& job) {
    MediaWriter writer(path, {frameSize, voiceRate});
    HeadsetMicrophone microphone(script, person, script.diceFor(Dice::Purpose::Hiss, person));
    QImage image(frameSize, QImage::Format_RGB32);
    for (Time time{}; time < script.options.duration;) {
        job.checkpoint();
        const Interval shown{time,
                             std::min(time + frameLengthAt(script, person, time), script.options.duration)};
        paintView(image, script, person, time);
        writer.addFrame(image, shown);
        writer.addSound(microphone.hear(shown));
        time = shown.end;
    }
    writer.finish();
}

} // namespace murmr::demo
