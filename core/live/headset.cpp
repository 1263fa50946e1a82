#include "core/live/headset.h"

#include "core/base/text.h"
#include "core/live/protocol.h"

namespace murmr::live {
namespace {

/// How much older than its newest data a client without ticks may still send some.
constexpr Time lagWithoutTicks = 2s;
/// A stream without data for longer shows as missing.
constexpr Time longestLull = 3s;

} // namespace

Headset::Headset(const Line& hello, Time origin)
    : m_name(hello.name("person")), m_label(hello.name("label")), m_hasOwnClock(!hello.flag("session_time")),
      m_hasHeadRays(hello.flag("head_rays")), m_origin(origin) {
    if (m_name.isEmpty()) {
        refuseField("person");
    }
    m_label = m_label.isEmpty() ? m_name : m_label;
}

void Headset::take(const Line& line, Scene& scene) {
    const std::int64_t sequence = line.has("seq") ? line.count("seq") : m_lastSequence + 1;
    if (sequence <= m_lastSequence) {
        throw InputError({Text::phrase("Line %1 was received before.").arg(sequence),
                          Text::phrase("Go on from the “next” of the welcome.")});
    }
    if (m_lineCount >= mostLinesPerPerson) {
        throw InputError(
            {Text::phrase("A person may send at most %1 lines in a session.").arg(mostLinesPerPerson),
             Text::phrase("Start another session.")});
    }
    takeData(line, scene);
    m_lostLines += m_lineCount++ > 0 ? sequence - m_lastSequence - 1 : 0;
    m_lastSequence = sequence;
}

Time Headset::progress() const {
    const auto newest = std::max({m_lastPose, m_lastRay, m_lastSpeech, m_lastGaze});
    return std::max(m_tick.value_or(newest.value_or(0s) - (m_hasLeft ? 0s : lagWithoutTicks)), Time());
}

Time Headset::frontier() const {
    const Time reached = progress();
    Time frontier = reached;
    // A sample's duration depends on the next sample, so the frontier waits while that may still arrive.
    for (const auto& [last, reach] :
         {std::pair(m_lastPose, longestPoseGap),
          {m_lastRay, longestGazeSample},
          {m_look ? std::optional(m_look->time) : std::nullopt, longestGazeSample}}) {
        if (last && reached - *last <= reach) {
            frontier = std::min(frontier, *last);
        }
    }
    return frontier;
}

void Headset::markSaved() {
    m_unsaved = {};
    m_savedSequence = m_lastSequence;
}

Problems Headset::problems() const {
    Problems problems;
    if (m_lostLines > 0) {
        problems.push_back(
            {.what = Text::phrase("Lines that the headset numbered and never sent: %1.").arg(m_lostLines),
             .remedy = Text::phrase("Have it keep its lines until they are acknowledged."),
             .participant = m_name});
    }
    if (m_disorderedSamples > 0) {
        problems.push_back(
            {.what =
                 Text::phrase("Samples that came out of order were dropped: %1.").arg(m_disorderedSamples),
             .remedy = Text::phrase("Stamp them with a clock that never goes back."),
             .participant = m_name});
    }
    return problems;
}

HeadsetStatus Headset::status() const {
    const auto isRecent = [&](std::optional<Time> last) { return last && progress() - *last <= longestLull; };
    HeadsetStatus status{.name = m_label,
                         .hasSpeech = isRecent(m_lastSpeech),
                         .hasGaze = isRecent(std::max(m_lastGaze, m_lastRay)),
                         .hasPose = isRecent(m_lastPose)};
    if (m_hasOwnClock) {
        status.clockError = m_clock.delay() / 2;
    }
    if (const auto speech = unsaved().speech) {
        status.speech = speech->segments;
        status.heard = *speech->heard;
    }
    return status;
}

} // namespace murmr::live
