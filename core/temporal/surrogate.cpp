#include "core/temporal/surrogate.h"

#include "core/numeric/points.h"

#include <random>

namespace murmr {
namespace {

IntervalSet reorderedTurns(const IntervalSet& speech, std::mt19937_64& random) {
    std::vector<Time> turns;
    std::vector<Time> pauses;
    Time now{};
    for (const Interval& turn : speech) {
        pauses.push_back(turn.start - now);
        turns.push_back(turn.length());
        now = turn.end;
    }
    std::ranges::shuffle(turns, random);
    std::ranges::shuffle(pauses, random);
    IntervalSet reordered;
    now = {};
    for (std::size_t i = 0; i < turns.size(); ++i) {
        reordered.append({now + pauses[i], now + pauses[i] + turns[i]});
        now += pauses[i] + turns[i];
    }
    return reordered;
}

std::vector<ObjectGaze> scatteredFixations(const Dyad& dyad, std::mt19937_64& random) {
    const auto& covered = dyad.gazeCoverage.intervals();
    if (covered.empty()) {
        return {};
    }
    std::vector<double> lengths(covered.size());
    std::ranges::transform(covered, lengths.begin(), [](Interval span) { return toSeconds(span.length()); });
    std::discrete_distribution<std::size_t> byLength(lengths.begin(), lengths.end());
    std::vector<ObjectGaze> scattered;
    for (const ObjectGaze& object : dyad.jointFixations) {
        std::vector<Interval> spans;
        for (const Interval& span : object.spans) {
            const Interval host = covered[byLength(random)];
            const Time start = host.start + Time(random() % host.length().count());
            spans.push_back({start, start + span.length()});
        }
        scattered.push_back({object.object, IntervalSet(std::move(spans))});
    }
    return scattered;
}

std::vector<double> shuffledDistances(std::vector<double> distances, std::mt19937_64& random) {
    constexpr std::size_t block = 4;
    Indices known = allIndices(distances.size());
    std::erase_if(known, [&](std::size_t second) { return !isKnown(distances[second]); });
    const auto values = subsetOf(distances, known);
    Indices order = allIndices(known.size() / block);
    std::ranges::shuffle(order, random);
    for (std::size_t i = 0; i < order.size() * block; ++i) {
        distances[known[i]] = values[order[i / block] * block + i % block];
    }
    return distances;
}

} // namespace

Session surrogateOf(const Session& session, const Dyad& dyad, std::uint64_t seed) {
    std::mt19937_64 random(seed);
    Session surrogate{.duration = session.duration};
    for (const int index : {dyad.pair.a, dyad.pair.b}) {
        const Member& member = session.members[index];
        surrogate.members.push_back(
            {member.name, reorderedTurns(member.speech, random), member.speechCoverage});
    }
    surrogate.dyads.push_back({{0, 1},
                               scatteredFixations(dyad, random),
                               dyad.gazeCoverage,
                               shuffledDistances(dyad.distances, random)});
    return surrogate;
}

} // namespace murmr
