#include "core/live/live_session.h"

#include "core/base/text.h"

#include <QUuid>

namespace murmr::live {
namespace {

/// How much past audio is used to attribute voices, until the whole session is available.
constexpr Time listeningContext = 1min;
/// An utterance shows only once some of it has been heard.
constexpr Time listeningOverlap = 2s;

} // namespace

LiveSession::LiveSession(Project& project, const Line& hello, const Settings& settings,
                         const LoadedModel* model, const Patience& patience)
    : m_project(project), m_patience(patience), m_key(hello.name("session")),
      m_id(QUuid::createUuid().toString(QUuid::Id128)),
      m_adjustments{
          .condition = hello.name("condition"), .start = 0s, .headAsGaze = hello.flag("head_as_gaze")},
      m_analysis(settings, model) {}

Seat& LiveSession::seatFor(const Line& hello) {
    Headset newcomer(hello, m_origin);
    for (Seat& seat : m_seats) {
        if (seat.headset.name() == newcomer.name() && seat.headset.hasOwnClock() == newcomer.hasOwnClock()) {
            return seat;
        }
        if (seat.headset.name() == newcomer.name() || seat.headset.label() == newcomer.label()) {
            throw InputError(
                {Text::tr("Two people are named “%1”.").arg(newcomer.label()), Text::tr("Rename one.")});
        }
    }
    if (m_seats.size() == mostParticipants) {
        throw InputError(
            {Text::tr("The session already has %1 people, which is the limit.").arg(mostParticipants)});
    }
    if (newcomer.label() != newcomer.name()) {
        m_adjustments.people[newcomer.name()].name = newcomer.label();
        m_hasNewAdjustments = true;
    }
    return m_seats.emplace_back(Seat{std::move(newcomer)});
}

Time LiveSession::progress() const {
    Time furthest{};
    for (const Seat& seat : m_seats) {
        furthest = std::max(furthest, seat.headset.progress());
    }
    return furthest;
}

bool LiveSession::isAwaited(const Seat& seat) const {
    return !m_isClosed && !seat.headset.hasLeft() && seat.stalled <= m_patience.forStragglers;
}

Time LiveSession::frontier() const {
    Time frontier = progress();
    for (const Seat& seat : m_seats) {
        frontier = std::min(frontier, isAwaited(seat) ? seat.headset.frontier() : frontier);
    }
    return frontier;
}

std::optional<WindowResult> LiveSession::analyseWindow() {
    const Interval needed = m_analysis.neededSpan();
    listenUntil(needed.end);
    Recording streams{.name = m_name.isEmpty() ? m_key : m_name, .objects = m_scene.slice(needed)};
    for (Seat& seat : m_seats) {
        streams.participants.push_back(seat.headset.recent().slice(seat.headset.name(), needed));
    }
    std::optional<WindowResult> result = m_analysis.analyse(streams, m_adjustments);

    m_scene.forgetBefore(m_analysis.neededSpan().start);
    for (Seat& seat : m_seats) {
        Headset& headset = seat.headset;
        headset.recent().forgetBefore(m_analysis.neededSpan().start);
        if (result && !headset.hasLeft() && headset.progress() < needed.end) {
            result->late << headset.label();
        }
        if (result && headset.needsSpeech()) {
            result->provisional.insert({Channel::Conversation, Channel::Addressed});
        }
    }
    if (result) {
        std::erase_if(result->provisional,
                      [&](Channel channel) { return !result->structure.graphs.contains(channel); });
    }
    return result;
}

std::vector<IntervalSet> LiveSession::speechFromLevels(Interval span) const {
    // Those who send their own speech take part too, since their voices reach the others.
    const Microphone none;
    std::vector<const Microphone*> microphones;
    for (const Seat& seat : m_seats) {
        microphones.push_back(seat.headset.microphone() != nullptr ? seat.headset.microphone() : &none);
    }
    return Microphone::speechIn(microphones, span);
}

void LiveSession::listenUntil(Time time) {
    if (time <= m_listenedUntil) {
        return;
    }
    const Interval fresh{m_listenedUntil - listeningOverlap, time};
    const auto speech = speechFromLevels({std::max<Time>(m_listenedUntil - listeningContext, 0s), time});
    m_listenedUntil = time;
    for (std::size_t index = 0; Seat & seat : m_seats) {
        for (const Interval span :
             speech[index++].overlapping(seat.headset.needsSpeech() ? fresh : Interval{})) {
            seat.headset.addSpeech(span.clippedTo(fresh));
        }
    }
}

SessionStatus LiveSession::beat() {
    listenUntil(frontier());
    const auto hasMoved = [](const Seat& seat) { return seat.headset.progress() > seat.progress; };
    const Time waited = std::ranges::any_of(m_seats, hasMoved) ? live::beat : 0s;
    m_deserted = std::ranges::any_of(m_seats, &Seat::isConnected) ? 0s : m_deserted + live::beat;
    const Time elapsed = steadyNow() - m_lastBeat;
    m_lastBeat += elapsed;

    SessionStatus status{m_name, progress(), m_analysis.nextWindow().end};
    for (Seat& seat : m_seats) {
        const Headset& headset = seat.headset;
        seat.stalled = hasMoved(seat) ? 0s : seat.stalled + waited;
        seat.progress = headset.progress();
        const auto lines = headset.lineCount() - std::exchange(seat.lineCount, headset.lineCount());

        using State = HeadsetStatus::State;
        HeadsetStatus& own = status.headsets.emplace_back(headset.status());
        own.state = isAwaited(seat) ? State::Streaming : State::Stalled;
        own.state = seat.isConnected ? own.state : State::Gone;
        own.state = headset.hasLeft() ? State::Finished : own.state;
        own.trouble = seat.trouble;
        own.linesPerSecond = static_cast<double>(lines) / toSeconds(std::max<Time>(elapsed, 1ms));
        own.lag = status.now - headset.progress();
    }
    std::ranges::sort(status.headsets, {}, &HeadsetStatus::name);
    return status;
}

bool LiveSession::isOver() const {
    return m_deserted >= m_patience.forReturn || std::ranges::all_of(m_seats, [](const Seat& seat) {
               return seat.isVacant() || seat.headset.hasLeft();
           });
}

} // namespace murmr::live
