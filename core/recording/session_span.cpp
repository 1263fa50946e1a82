#include "core/recording/session_span.h"

#include "core/base/text.h"

namespace murmr {
namespace {

constexpr Time longestStray = 1min;

/// A stretch of data without a long pause. Its interval includes its end: a lone sample has no length.
struct Burst {
    Interval span;
    /// “A's pose” and the like.
    QList<Phrase> streams;
    bool isSamplesOnly = false;
};

void addStreams(QList<Phrase>& streams, const QList<Phrase>& more) {
    for (const Phrase& stream : more) {
        if (!streams.contains(stream)) {
            streams << stream;
        }
    }
}

void addToBursts(std::vector<Burst>& bursts, const Burst& next) {
    if (bursts.empty() || next.span.start - bursts.back().span.end > longestPause) {
        bursts.push_back(next);
        return;
    }
    Burst& last = bursts.back();
    last.span.end = std::max(last.span.end, next.span.end);
    last.isSamplesOnly = last.isSamplesOnly && next.isSamplesOnly;
    addStreams(last.streams, next.streams);
}

template <typename Range, typename SpanOf>
void collectBursts(std::vector<Burst>& all, const Phrase& stream, bool isSampled, const Range& data,
                   SpanOf spanOf) {
    const std::size_t first = all.size();
    for (const auto& item : data) {
        const Interval span = spanOf(item);
        if (all.size() == first || span.start - all.back().span.end > longestPause) {
            all.push_back({span, {stream}, isSampled});
        }
        all.back().span.end = span.end;
    }
}

std::vector<Burst> burstsOf(const std::vector<Participant>& people) {
    const auto instant = [](Time time) { return Interval{time, time}; };
    std::vector<Burst> perStream;
    for (const Participant& person : people) {
        if (person.speech && person.speech->microphone) {
            const MediaFile& file = person.media.at(*person.speech->microphone);
            perStream.push_back({file.span(), {Text::phrase("%1's sound").arg(person.name)}});
        } else if (person.speech) {
            collectBursts(perStream, Text::phrase("%1's speech").arg(person.name), false,
                          person.speech->heard.value_or(person.speech->segments), std::identity());
        }
        const Phrase gaze = Text::phrase("%1's gaze").arg(person.name);
        if (person.gaze) {
            collectBursts(perStream, gaze, person.gaze->isSampled, person.gaze->tracked, std::identity());
        }
        if (person.rays) {
            collectBursts(perStream, gaze, true, person.rays->times, instant);
        }
        if (person.pose) {
            collectBursts(perStream, Text::phrase("%1's pose").arg(person.name), true, person.pose->times,
                          instant);
        }
    }
    std::ranges::stable_sort(perStream, {}, [](const Burst& burst) { return burst.span.start; });
    std::vector<Burst> bursts;
    for (const Burst& burst : perStream) {
        addToBursts(bursts, burst);
    }
    return bursts;
}

void dropStrays(std::vector<Burst>& bursts, Problems& problems) {
    const Burst main = std::ranges::max(bursts, {}, [](const Burst& burst) {
        return std::pair(burst.span.length() >= longestStray || !burst.isSamplesOnly, burst.span.length());
    });
    QList<Phrase> streams;
    std::optional<Time> first;
    std::erase_if(bursts, [&](const Burst& burst) {
        // A lone utterance after a long silence is real. It is a stray only if it is further away than the
        // longest session, and the rest of its table is on the session's clock.
        const bool mayStray =
            burst.isSamplesOnly || (abs(burst.span.start - main.span.start) > longestSession &&
                                    std::ranges::all_of(burst.streams, [&](const Phrase& stream) {
                                        return main.streams.contains(stream);
                                    }));
        const bool isStray = mayStray && burst.span != main.span && burst.span.length() < longestStray;
        if (isStray) {
            addStreams(streams, burst.streams);
            first = first.value_or(burst.span.start);
        }
        return isStray;
    });
    if (first) {
        problems.push_back(
            {Text::phrase("Stray samples, first at %1 s, lie over ten minutes from all other data and "
                          "were left out: %2.")
                 .arg(secondsText(*first), Phrase::joined(streams, ", ")),
             Text::phrase("If they belong to the session, set its start and end by hand.")});
    }
}

/// Finds a long pause that no stream reaches across: the two sides are on different clocks.
std::optional<Problem> clockMismatch(const std::vector<Burst>& bursts) {
    for (auto later = bursts.begin(); later != bursts.end(); ++later) {
        const Burst& first = bursts.front();
        const auto goesOnFrom = [&](const Burst& earlier) {
            return std::ranges::find_first_of(earlier.streams, later->streams) != earlier.streams.end();
        };
        const bool areLong = std::min(first.span.length(), later->span.length()) >= longestStray;
        if (later != bursts.begin() && std::none_of(bursts.begin(), later, goesOnFrom) &&
            (areLong || later->span.start - first.span.start > longestSession)) {
            return Problem{
                .what = Text::phrase("The streams are on different clocks. From %1 s: %2. From %3 s: %4.")
                            .arg(secondsText(first.span.start), Phrase::joined(first.streams, ", "),
                                 secondsText(later->span.start), Phrase::joined(later->streams, ", ")),
                .remedy = Text::phrase("Align them with an offset per person, in the Study workspace or in "
                                       "session.json: {\"people\": {\"NAME\": {\"offset\": SECONDS}}}."),
                .topic = Problem::Topic::Clocks};
        }
    }
    return std::nullopt;
}

/// Sound files that gave no speech still belong to the session, if they are on its clock.
Time endOfSound(const std::vector<Participant>& people, Interval span) {
    Time end = span.end;
    for (const Participant& person : people) {
        for (const MediaFile& file : person.media) {
            if (file.hasSound && !file.hasPicture && !isAdrift(file, span)) {
                end = std::max(end, file.span().end);
            }
        }
    }
    return end;
}

} // namespace

bool isAdrift(const MediaFile& file, Interval sessionSpan) {
    return file.clockMethod != ClockMethod::Manual && sessionSpan.start >= longestPause;
}

SessionSpan findSessionSpan(const std::vector<Participant>& aligned, const Adjustments& adjustments) {
    SessionSpan result;
    std::vector<Burst> bursts = burstsOf(aligned);
    std::erase_if(bursts, [&](const Burst& burst) {
        return burst.span.end < adjustments.start.value_or(Time::min()) ||
               burst.span.start > adjustments.end.value_or(Time::max());
    });
    if (bursts.empty()) {
        result.obstacle = {
            Text::phrase("The session has no speech, gaze or pose between its start and its end."),
            Text::phrase("Add the recordings, or clear a start or an end that was set by hand.")};
        return result;
    }
    Problems strays;
    dropStrays(bursts, adjustments.start && adjustments.end ? strays : result.problems);
    result.obstacle = clockMismatch(bursts);

    const Time earliest = bursts.front().span.start;
    const Interval found{abs(earliest) < longestPause ? 0s : earliest, bursts.back().span.end};
    const Interval span{adjustments.start.value_or(found.start),
                        adjustments.end.value_or(endOfSound(aligned, found))};
    if (span.length() <= longestSession) {
        result.span = {span.start, std::max(span.start, span.end)};
    } else if (!result.obstacle) {
        result.obstacle = {Text::phrase("The session runs from %1 s to %2 s, and the limit is 24 hours.")
                               .arg(secondsText(span.start), secondsText(span.end)),
                           Text::phrase("Check the unit of its times, or set its start and end by hand.")};
    }
    return result;
}

} // namespace murmr
