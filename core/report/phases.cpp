#include "core/report/phases.h"

#include "core/report/wording.h"
#include "core/structure/window_stretch.h"

#include <numeric>

namespace murmr::report {
namespace {

constexpr std::size_t mostPhases = 6;

/// A value for each window.
using Course = std::vector<double>;

/// The windows [first, last).
struct WindowRange {
    std::size_t first = 0;
    std::size_t last = 0;

    double meanOf(const Course& course) const {
        return meanOfKnown(std::span(course).subspan(first, last - first));
    }
};

template <typename Measure>
Course courseOf(const SessionFacts& facts, Measure measure) {
    Course course(facts.windowCount());
    for (std::size_t window = 0; window < course.size(); ++window) {
        course[window] = measure(spanOfWindow(window));
    }
    return course;
}

struct Courses {
    std::vector<Course> speech;
    Course attention;
    Course closeness;
    std::vector<Course> patterns;

    explicit Courses(const SessionFacts& facts)
        : attention(
              courseOf(facts, [&](std::size_t span) { return facts.groupRate(Channel::Attention, span); })),
          closeness(courseOf(facts, [&](std::size_t span) {
              return facts.hasDistances() ? facts.groupRate(Channel::Proximity, span) : unknown;
          })) {
        for (int person = 0; person < facts.size(); ++person) {
            speech.push_back(courseOf(
                facts, [&](std::size_t span) { return facts.rate(facts.speech(person, span), span); }));
        }
        if (const Run& run = facts.source.run(); hasFirmPatterns(run)) {
            patterns.assign(run.patterns->clusters.size(), Course(facts.windowCount()));
            Course clustered(facts.windowCount());
            for (const PatternWindow& window : run.windowsOf(facts.index)) {
                if (window.cluster != noCluster) {
                    ++patterns[window.cluster][window.window];
                    ++clustered[window.window];
                }
            }
            // Unknown where no pair has a pattern.
            for (Course& shares : patterns) {
                std::ranges::transform(shares, clustered, shares.begin(), std::divides());
            }
        }
    }

    /// Centred, and 0 where unknown, so that a gap in the data is no phase.
    std::vector<Course> centred() const {
        std::vector<Course> all{attention, closeness};
        // Means over all pairs shrink with the size of the group, and would not count beside speech.
        for (Course& course : all) {
            const double top = std::accumulate(course.begin(), course.end(), 0.1,
                                               [](double a, double b) { return std::fmax(a, b); });
            std::ranges::for_each(course, [&](double& value) { value /= top; });
        }
        all.insert(all.end(), speech.begin(), speech.end());
        all.insert(all.end(), patterns.begin(), patterns.end());
        for (Course& course : all) {
            const double mean = meanOfKnown(course);
            std::ranges::transform(course, course.begin(),
                                   [&](double value) { return isKnown(value) ? value - mean : 0; });
        }
        return all;
    }
};

/// What a cut must gain to be more than chance: the variance between the nearest windows that do not overlap,
/// times the windows that share a moment, times the logarithm of the places to cut.
double chanceGainOf(const std::vector<Course>& courses, const Settings& settings) {
    const auto overlap = static_cast<std::size_t>((settings.window + settings.stride - 1s) / settings.stride);
    const auto count = static_cast<double>(courses.front().size());
    double squares = 0;
    for (const Course& course : courses) {
        for (std::size_t window = overlap; window < course.size(); ++window) {
            squares += std::pow(course[window] - course[window - overlap], 2);
        }
    }
    return std::max(squares / (2 * count) * static_cast<double>(overlap) * std::log(count), 1e-6);
}

/// Binary segmentation under squared error. The borders start with 0 and end with the number of windows.
std::vector<std::size_t> bordersOf(std::vector<Course> sums, const Settings& settings) {
    const std::size_t count = sums.front().size();
    const std::size_t shortest = std::max<std::size_t>(3, count / 25);
    const double chance = chanceGainOf(sums, settings);
    for (Course& course : sums) {
        course.insert(course.begin(), 0);
        std::partial_sum(course.begin(), course.end(), course.begin());
    }
    const auto fit = [&](std::size_t first, std::size_t last) {
        return std::accumulate(sums.begin(), sums.end(), 0.0, [&](double total, const Course& sum) {
            return total + std::pow(sum[last] - sum[first], 2) / static_cast<double>(last - first);
        });
    };
    std::vector<std::size_t> borders{0, count};
    while (borders.size() <= mostPhases) {
        std::pair<double, std::size_t> best{chance, 0};
        for (std::size_t i = 1; i < borders.size(); ++i) {
            for (std::size_t cut = borders[i - 1] + shortest; cut + shortest <= borders[i]; ++cut) {
                best = std::max(
                    best,
                    {fit(borders[i - 1], cut) + fit(cut, borders[i]) - fit(borders[i - 1], borders[i]), cut});
            }
        }
        if (best.second == 0) {
            break;
        }
        borders.insert(std::ranges::lower_bound(borders, best.second), best.second);
    }
    return borders;
}

QString talkIn(WindowRange range, const Courses& courses, const QStringList& people) {
    Course rates;
    std::ranges::transform(courses.speech, std::back_inserter(rates),
                           [&](const Course& course) { return range.meanOf(course); });
    if (!std::ranges::all_of(rates, isKnown)) {
        return {};
    }
    const double total = std::reduce(rates.begin(), rates.end());
    std::vector<int> order(rates.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int person) { return rates[person]; });
    if (total < 0.2) {
        return Text::tr("Little talk.");
    }
    if (rates[order[0]] >= (people.size() == 2 ? 0.75 : 0.55) * total) {
        return Text::tr("Mostly %1 speaks.").arg(people[order[0]]);
    }
    if (people.size() > 2 && rates[order[0]] + rates[order[1]] >= 0.8 * total) {
        return Text::tr("Mostly %1 and %2 speak.").arg(people[order[0]], people[order[1]]);
    }
    if (people.size() == 2) {
        return Text::tr("Both speak.");
    }
    return rates[order[0]] >= 1.3 * rates[order[1]]
               ? Text::tr("Several people speak, %1 most.").arg(people[order[0]])
               : Text::tr("Several people speak.");
}

QString comparedWithSession(WindowRange range, const Course& course, const QString& more,
                            const QString& less) {
    const double usual = meanOfKnown(course);
    const double difference = range.meanOf(course) - usual;
    if (std::abs(difference) >= std::max(0.3 * usual, 0.02)) {
        return difference > 0 ? more : less;
    }
    return {};
}

} // namespace

std::vector<SessionPhase> phasesOf(const SessionFacts& facts) {
    const Courses courses(facts);
    const std::vector<std::size_t> borders = bordersOf(courses.centred(), facts.source.run().settings);
    const Course exchange = courseOf(facts, [&](std::size_t span) {
        const Interval time = facts.result.structure.spans[span];
        return facts.groupRate(Channel::Conversation, span) >= 0
                   ? facts.handoversDuring(time) / toSeconds(time.length())
                   : unknown;
    });
    std::vector<SessionPhase> phases;
    for (std::size_t i = 1; i < borders.size(); ++i) {
        const WindowRange range{borders[i - 1], borders[i]};
        QStringList parts{talkIn(range, courses, facts.result.people),
                          comparedWithSession(range, exchange, Text::tr("More back and forth."),
                                              Text::tr("Less back and forth.")),
                          comparedWithSession(range, courses.attention, Text::tr("More shared attention."),
                                              Text::tr("Less shared attention.")),
                          comparedWithSession(range, courses.closeness, Text::tr("More time close together."),
                                              Text::tr("Less time close together."))};
        parts.removeAll(QString());
        const Time start = phases.empty() ? facts.whole().start : phases.back().span.end;
        const Time end = i + 1 == borders.size() ? facts.whole().end
                                                 : ownStretchOf(facts.result.structure, range.last).start;
        phases.push_back({{start, end}, parts.isEmpty() ? Text::tr("Nothing stands out.") : parts.join(' ')});
    }
    return phases;
}

} // namespace murmr::report
