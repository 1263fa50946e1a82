#include "core/numeric/points.h"
#include "tests/core/temporal/planted/planted_study.h"

#include <array>
#include <random>

namespace murmr::test {
namespace {

struct TalkStyle {
    double turn;
    double pause;
    /// The chance that a turn is the phase's main speaker's.
    double lead;
};

struct LookStyle {
    double dwell;
    double following;
    int objects;
};

struct SpaceStyle {
    double radius;
    double unrest;
};

constexpr std::array<TalkStyle, 4> talkStyles{{{1.2, 15, 0}, {1.5, 0.2, 0}, {9, 0.6, 0.3}, {2.5, 3, 0}}};
constexpr std::array<LookStyle, 4> lookStyles{{{2, 0.05, 28}, {8, 0.9, 2}, {1.2, 0.85, 28}, {2.5, 0.5, 8}}};
constexpr std::array<SpaceStyle, 4> spaceStyles{{{0.22, 0.03}, {0.8, 0.05}, {1.8, 0.08}, {1.2, 0.3}}};

struct DrawnMode {
    TalkStyle talk{};
    LookStyle look{};
    SpaceStyle space{};
    /// Seconds for one swing in and out.
    double swayPeriod = 0;
};

/// Cells of a Latin square, so that any two modes differ in two channels at least.
std::vector<DrawnMode> drawModes(const SimulationOptions& options, const DiceOptions& dice) {
    std::vector<DrawnMode> modes;
    for (int cell = 0; cell < 16; ++cell) {
        const auto space = (cell / 4 + cell + options.seed) % 4;
        modes.push_back({talkStyles.at(cell / 4), lookStyles.at(cell % 4), spaceStyles.at(space)});
    }
    std::ranges::shuffle(modes, std::mt19937_64(options.seed));
    if (dice.parting != DiceOptions::Parting::None) {
        // People who do not look at the same things are not together to begin with.
        std::erase_if(modes, [](const DrawnMode& mode) { return mode.look.following < 0.5; });
    }
    modes.resize(options.modes);
    for (int mode = 0; mode < options.modes && options.differOnlyInRhythm; ++mode) {
        modes[mode] = {talkStyles[3], lookStyles[3], spaceStyles[1], 16.0 / (1 + mode)};
    }
    return modes;
}

class DiceSession {
public:
    DiceSession(const SimulationOptions& options, const DiceOptions& dice, int index)
        : m_options(options), m_dice(dice), m_index(index), m_modes(drawModes(options, dice)),
          m_random(options.seed * 10007 + index), m_tempo(between(0.85, 1.15)),
          m_roomScale(between(0.85, 1.15)) {
        m_session.recording.name = QString("dice-%1").arg(index);
        for (int person = 0; person < options.people; ++person) {
            m_session.recording.participants.push_back({QString(QChar('A' + person))});
        }
    }

    void addTo(PlantedStudy& study) && {
        planPhases();
        planParts();
        if (m_options.hasSpeech) {
            talk();
        }
        const auto targets = sharedTargets();
        for (int person = 0; person < m_options.people; ++person) {
            const IntervalSet tracked = trackedTime();
            Participant& participant = m_session.recording.participants[person];
            participant.gaze =
                m_options.hasGaze ? std::optional(gaze(person, targets, tracked)) : std::nullopt;
            participant.pose = m_options.hasPose ? std::optional(pose(person, tracked)) : std::nullopt;
        }
        study.add(m_session);
        for (std::size_t pair = 0; const auto [a, b] : pairsOf(m_options.people)) {
            for (std::size_t phase = 0; phase < m_parts.size(); ++phase) {
                if (m_parts[phase][a] != m_parts[phase][b]) {
                    study.pairPhases.back()[pair][phase].mode = m_options.modes;
                }
            }
            ++pair;
        }
    }

private:
    double between(double low, double high) { return std::uniform_real_distribution(low, high)(m_random); }
    int below(int count) { return static_cast<int>(m_random() % count); }
    Time about(double seconds) { return fromSeconds(std::gamma_distribution(2.0, seconds / 2)(m_random)); }

    void planPhases() {
        const int common = m_options.modes - (m_options.hasRareMode ? 1 : 0);
        int mode = below(common);
        for (Time start{}; start < m_options.duration; start = m_session.phases.back().span.end) {
            mode = common > 1 ? (mode + 1 + below(common - 1)) % common : 0;
            const bool isRare = m_options.hasRareMode && between(0, 1) < 0.05;
            const Time end = m_options.modes == 1
                                 ? m_options.duration
                                 : start + fromSeconds(between(toSeconds(m_dice.shortestPhase),
                                                               toSeconds(m_dice.longestPhase)));
            if (m_dice.keepsToOneMode && between(0, 1) < 0.9) {
                mode = m_index % common;
            }
            m_session.phases.push_back({{start, std::min(end, m_options.duration)}, isRare ? common : mode});
        }
    }

    void planParts() {
        m_parts.assign(m_session.phases.size(), std::vector<int>(m_options.people));
        for (std::vector<int>& parts : m_parts) {
            if (m_dice.parting != DiceOptions::Parting::None && between(0, 1) < 0.5) {
                std::fill_n(parts.begin(),
                            m_dice.parting == DiceOptions::Parting::Halves ? m_options.people / 2 : 1, 1);
                std::ranges::shuffle(parts, m_random);
            }
        }
    }

    /// Calls visit(phase, people) for each part of the group in each phase.
    template <typename Visit>
    void forEachPart(Visit visit) {
        for (std::size_t phase = 0; phase < m_parts.size(); ++phase) {
            for (const Indices& people : membersOf(m_parts[phase])) {
                visit(m_session.phases[phase], people);
            }
        }
    }

    void talk() {
        std::vector<std::vector<Interval>> turns(m_options.people);
        forEachPart([&](const Phase& phase, const Indices& people) {
            const TalkStyle style = m_modes[phase.mode].talk;
            const double lead = m_dice.hasPresenter ? 3 * style.lead : style.lead;
            const int count = static_cast<int>(people.size());
            const int main = below(count);
            for (Time start = phase.span.start; start < phase.span.end && count > 1;
                 start += about(style.pause)) {
                const Time end = std::min(start + about(style.turn * m_tempo), phase.span.end);
                turns[people[between(0, 1) < lead ? main : below(count)]].push_back({start, end});
                start = end;
            }
        });
        for (int person = 0; person < m_options.people; ++person) {
            m_session.recording.participants[person].speech = SpeechStream{IntervalSet(turns[person])};
        }
    }

    struct Target {
        Interval span;
        int object;
        double following;
        Indices people;
    };

    std::vector<Target> sharedTargets() {
        std::vector<Target> targets;
        forEachPart([&](const Phase& phase, const Indices& people) {
            const LookStyle style = m_modes[phase.mode].look;
            // The parts of a group that has split look at other cards.
            const int first = people.front() == 0 ? 0 : 14;
            for (Time start = phase.span.start; start < phase.span.end; start = targets.back().span.end) {
                targets.push_back({{start, std::min(start + about(style.dwell * m_tempo), phase.span.end)},
                                   (first + below(style.objects)) % 28,
                                   style.following,
                                   people});
            }
        });
        return targets;
    }

    IntervalSet trackedTime() {
        const double loss = m_options.trackingLoss;
        IntervalSet tracked;
        for (Time start{}; start < m_options.duration;) {
            const Time end = loss > 0 ? start + about(8 * (1 - loss) / loss) : m_options.duration;
            tracked.append({start, std::min(end, m_options.duration) + 1us});
            start = end + about(8);
        }
        return tracked;
    }

    GazeStream gaze(int person, const std::vector<Target>& targets, const IntervalSet& tracked) {
        std::array<IntervalSet, 28> looks;
        for (const Target& target : targets) {
            if (std::ranges::count(target.people, person) == 0) {
                continue;
            }
            const int object = between(0, 1) < target.following ? target.object : below(looks.size());
            looks.at(object).append({target.span.start + about(0.15), target.span.end});
        }
        GazeStream stream{{}, tracked, true};
        for (const IntervalSet& spans : looks) {
            stream.objects.push_back(
                {QString("card %1").arg(stream.objects.size()), spans.intersected(tracked)});
        }
        return stream;
    }

    PoseStream pose(int person, const IntervalSet& tracked) {
        PoseStream stream;
        Vec3 place{0, 1.6, 0};
        std::normal_distribution<double> step;
        for (auto parts = m_parts.begin(); const Phase& phase : m_session.phases) {
            const DrawnMode& mode = m_modes[phase.mode];
            const double away = (*parts++)[person] * (3 + 2 * mode.space.radius);
            const double angle = 2 * std::numbers::pi * (person + between(-0.12, 0.12)) / m_options.people;
            const double radius = mode.space.radius * m_roomScale * between(0.9, 1.1);
            for (auto second = floorSecond(phase.span.start); second < floorSecond(phase.span.end);
                 ++second) {
                const double pull = m_dice.wanders ? 0.002 : 0.3;
                place[0] +=
                    pull * (away + radius * std::cos(angle) - place[0]) + mode.space.unrest * step(m_random);
                place[2] += pull * (radius * std::sin(angle) - place[2]) + mode.space.unrest * step(m_random);
                const double sway = mode.swayPeriod > 0
                                        ? 1 + 0.2 * std::sin(2 * std::numbers::pi * second / mode.swayPeriod)
                                        : 1;
                if (tracked.contains(atSecond(second))) {
                    stream.times.push_back(atSecond(second));
                    stream.positions.push_back({place[0] * sway, place[1], place[2] * sway});
                }
            }
        }
        return stream;
    }

    const SimulationOptions& m_options;
    const DiceOptions& m_dice;
    int m_index;
    std::vector<DrawnMode> m_modes;
    std::mt19937_64 m_random;
    double m_tempo;
    double m_roomScale;
    SimulatedSession m_session;
    /// For each phase and person, 1 in the part that has left the others, and else 0.
    std::vector<std::vector<int>> m_parts;
};

} // namespace

PlantedStudy diceStudy(const SimulationOptions& options, int sessions, const DiceOptions& dice) {
    PlantedStudy study;
    for (int index = 0; index < sessions; ++index) {
        DiceSession(options, dice, index).addTo(study);
    }
    return study;
}

} // namespace murmr::test
