#include "core/temporal/features/indicators.h"

#include "core/base/parallel.h"
#include "core/recording/handovers.h"
#include "core/temporal/features/second_grid.h"

#include <numeric>

namespace murmr {
namespace {

constexpr std::size_t stepSeconds = stepLength.count();
constexpr std::size_t rhythmReach = 8;
/// A lead this large is one voice already. More only says how seldom the listeners murmur.
constexpr double fullMonologue = 0.6;
/// Heads are never nearer, and a logarithm would blow up what is only an error of tracking.
constexpr double leastMetres = 0.2;
/// A standing person's head sways by about this much.
constexpr double swayMetres = 0.03;

/// For each second with a value, the mean of the known values from `reach` before it to `reach` after.
Series centredMeans(const Series& values, std::size_t reach) {
    Series sums(values.size() + 1);
    Series counts(values.size() + 1);
    for (std::size_t i = 0; i < values.size(); ++i) {
        sums[i + 1] = sums[i] + (isKnown(values[i]) ? values[i] : 0);
        counts[i + 1] = counts[i] + (isKnown(values[i]) ? 1 : 0);
    }
    Series means(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        const std::size_t first = i - std::min(i, reach);
        const std::size_t end = std::min(i + reach, values.size());
        means[i] = isKnown(values[i]) ? (sums[end] - sums[first]) / (counts[end] - counts[first]) : unknown;
    }
    return means;
}

/// `values`, but unknown wherever `other` is.
Series whereKnown(Series values, const Series& other) {
    return combined(std::move(values), other,
                    [](double value, double mask) { return isKnown(mask) ? value : unknown; });
}

Series centredCovariances(const Series& x, const Series& y) {
    return combined(centredMeans(combined(x, y, std::multiplies()), rhythmReach),
                    combined(centredMeans(whereKnown(x, y), rhythmReach),
                             centredMeans(whereKnown(y, x), rhythmReach), std::multiplies()),
                    std::minus());
}

template <typename Change>
Series mapped(Series values, Change change) {
    std::ranges::transform(values, values.begin(), change);
    return values;
}

void setColumn(Points& steps, Indicator indicator, const Series& seconds) {
    for (std::size_t step = 0; step < steps.size(); ++step) {
        double sum = 0;
        double count = 0;
        for (std::size_t i = step * stepSeconds; i < std::min((step + 1) * stepSeconds, seconds.size());
             ++i) {
            sum += isKnown(seconds[i]) ? seconds[i] : 0;
            count += isKnown(seconds[i]) ? 1 : 0;
        }
        steps[step][columnOf(indicator)] = static_cast<float>(count > 0 ? sum / count : unknown);
    }
}

Series handoverCounts(const SecondGrid& grid, std::span<const IntervalSet> speech) {
    IntervalSet moments;
    for (const Handover& handover : handoversIn(speech)) {
        moments.append({handover.time, handover.time + 1us});
    }
    return grid.startsIn(moments);
}

/// Sets the group's talk, and returns Talk for each second. It is known while over two thirds are heard.
Series observeGroupTalk(Points& steps, const Session& session, std::span<const IntervalSet> speech,
                        const SecondGrid& grid) {
    Series heard = grid.zeros();
    for (const Member& member : session.members) {
        heard = combined(std::move(heard), grid.timeIn(member.speechCoverage),
                         [](double count, double time) { return count + (time > 0 ? 1 : 0); });
    }
    const auto whereHeard = [&](Series values, double unit) {
        return combined(std::move(values), heard, [&](double value, double count) {
            return 3 * count > 2.0 * std::ssize(speech) ? value / unit : unknown;
        });
    };
    IntervalSet anyone;
    IntervalSet several;
    Series all = grid.zeros();
    Series most = grid.zeros();
    for (const IntervalSet& own : speech) {
        several = several.united(anyone.intersected(own));
        anyone = anyone.united(own);
        const Series time = whereHeard(grid.timeIn(own), 1);
        all = combined(std::move(all), time, std::plus());
        most = combined(std::move(most), centredMeans(time, indicatorReach.count()),
                        [](double first, double second) { return std::max(first, second); });
    }
    Series talk = whereHeard(grid.timeIn(anyone), 1e6);
    setColumn(steps, Indicator::Talk, talk);
    setColumn(steps, Indicator::Overlap, whereHeard(grid.timeIn(several), 1e6));
    setColumn(steps, Indicator::Handovers, whereHeard(handoverCounts(grid, speech), 1));
    setColumn(steps, Indicator::Monologue,
              combined(most, centredMeans(all, indicatorReach.count()), [](double main, double total) {
                  return std::clamp((2 * main - total) / 1e6, 0.0, fullMonologue);
              }));
    return talk;
}

void observePairTalk(Points& steps, const DyadStreams& streams, std::span<const IntervalSet> speech) {
    const SecondGrid grid(streams);
    const Series talk = speechNow(streams);
    const std::array two{speech[streams.dyad.pair.a], speech[streams.dyad.pair.b]};
    setColumn(steps, Indicator::PairTalk, talk);
    setColumn(steps, Indicator::PairHandovers, whereKnown(handoverCounts(grid, two), talk));
}

void observeGaze(Points& steps, const DyadStreams& streams, const Series& talk) {
    const SecondGrid grid(streams);
    const Series joint = jointAttentionNow(streams);
    Series starts = grid.zeros();
    Series objects = grid.zeros();
    for (const ObjectGaze& object : streams.dyad.jointFixations) {
        grid.addStarts(object.spans, starts);
        grid.addPresence(object.spans, contextSeconds / 2, contextSeconds / 2, objects);
    }
    setColumn(steps, Indicator::JointGaze, joint);
    setColumn(steps, Indicator::JointFixations, whereKnown(std::move(starts), joint));
    setColumn(steps, Indicator::SharedObjects, whereKnown(std::move(objects), joint));
    setColumn(steps, Indicator::GazeWithTalk, centredCovariances(joint, talk));
}

void observePosition(Points& steps, const DyadStreams& streams) {
    const Series distance = meanDistance(streams);
    const Series approach = approachRate(streams);
    setColumn(steps, Indicator::LogDistance,
              mapped(distance, [](double metres) { return std::log(std::max(metres, leastMetres)); }));
    setColumn(steps, Indicator::RootSpeed,
              mapped(approach, [](double rate) { return std::sqrt(std::abs(rate)); }));
    setColumn(steps, Indicator::Tempo,
              combined(centredCovariances(approach, approach), centredCovariances(distance, distance),
                       [](double ofRate, double ofDistance) {
                           return std::sqrt(std::abs(ofRate) / (ofDistance + swayMetres * swayMetres));
                       }));
    setColumn(steps, Indicator::Closing,
              centredMeans(mapped(approach,
                                  [](double rate) { return std::clamp(rate / (3 * swayMetres), -1.0, 1.0); }),
                           rhythmReach));
}

/// A mean is known while half of the pairs that ever have the indicator do.
void addPairMeans(Points& group, const std::vector<Points>& pairs) {
    for (std::size_t column = columnOf(Indicator::JointGaze); column < indicatorCount; ++column) {
        Series sums(group.size());
        Series counts(group.size());
        double equipped = 0;
        for (const Points& pair : pairs) {
            bool isEverKnown = false;
            for (std::size_t step = 0; step < pair.size(); ++step) {
                if (const float value = pair[step][column]; isKnown(value)) {
                    sums[step] += value;
                    ++counts[step];
                    isEverKnown = true;
                }
            }
            equipped += isEverKnown ? 1 : 0;
        }
        for (std::size_t step = 0; step < group.size(); ++step) {
            group[step][column] = static_cast<float>(
                2 * counts[step] >= std::max(equipped, 1.0) ? sums[step] / counts[step] : unknown);
        }
    }
}

} // namespace

SessionIndicators indicatorsOf(const Session& session, std::span<const Feature> features,
                               const Settings& settings) {
    const auto uses = [&](FeatureStream stream) {
        return std::ranges::count(features, stream, streamOf) > 0;
    };
    const SecondGrid grid(settings, session.duration);
    Series talk = mapped(grid.zeros(), [](double) { return unknown; });
    SessionIndicators result{Points((talk.size() + stepSeconds - 1) / stepSeconds, indicatorCount)};
    std::ranges::fill(result.group.values(), static_cast<float>(unknown));

    std::vector<IntervalSet> speech;
    if (uses(FeatureStream::Speech)) {
        for (const Member& member : session.members) {
            speech.push_back(
                member.speech.withoutShorterThan(settings.minSpeech).intersected(member.speechCoverage));
        }
        talk = observeGroupTalk(result.group, session, speech, grid);
    }
    result.pairs.assign(session.dyads.size(), result.group);
    parallelFor(session.dyads.size(), [&](std::size_t pair) {
        const Dyad& dyad = session.dyads[pair];
        const DyadStreams streams{session.members[dyad.pair.a], session.members[dyad.pair.b], dyad, settings,
                                  session.duration};
        if (uses(FeatureStream::Speech)) {
            observePairTalk(result.pairs[pair], streams, speech);
        }
        if (uses(FeatureStream::Gaze)) {
            observeGaze(result.pairs[pair], streams, talk);
        }
        if (uses(FeatureStream::Pose)) {
            observePosition(result.pairs[pair], streams);
        }
    });
    addPairMeans(result.group, result.pairs);
    return result;
}

bool isObserved(std::span<const float> step) {
    return std::ranges::any_of(indicatorSets,
                               [&](const IndicatorSet& set) { return isKnown(step[set.first]); });
}

bool comesBefore(const Points& steps, const Points& others) {
    const auto key = [](float value) { return isKnown(value) ? value : HUGE_VALF; };
    return std::ranges::lexicographical_compare(steps.values(), others.values(), {}, key, key);
}

StepRange stepsIn(Interval span, const Settings& settings) {
    return {static_cast<std::size_t>((span.start - settings.skip) / stepLength),
            static_cast<std::size_t>((span.end - settings.skip + stepLength - 1us) / stepLength)};
}

IndicatorMeans meansOver(const Points& steps, StepRange range) {
    IndicatorMeans sums{};
    IndicatorMeans counts{};
    for (std::size_t step = range.first; step < std::min(range.end, steps.size()); ++step) {
        for (std::size_t column = 0; column < indicatorCount; ++column) {
            const float value = steps[step][column];
            sums[column] += isKnown(value) ? value : 0;
            counts[column] += isKnown(value) ? 1 : 0;
        }
    }
    std::ranges::transform(sums, counts, sums.begin(), [](float sum, float count) {
        return count > 0 ? sum / count : static_cast<float>(unknown);
    });
    return sums;
}

} // namespace murmr
