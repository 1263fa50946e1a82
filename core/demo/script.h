#pragma once

#include "core/demo/modes.h"
#include "core/demo/room.h"

#include <QQuaternion>

// What happens in a simulated session, in continuous time. Tables, voices and video are all drawn from it,
// which is why they agree.

namespace murmr::demo {

struct GazeTarget {
    enum class Kind { Nothing, Prop, Person };

    Kind kind = Kind::Nothing;
    int index = 0;
    /// Where the eyes rest; for a person, relative to their head.
    QVector3D point;
};

/// Lasts until the next one.
struct Glance {
    Time start{};
    GazeTarget target;
};

struct Move {
    Interval span;
    QVector3D from;
    QVector3D to;
};

/// What sets people apart. The factors lie around 1.
struct Traits {
    double talkativeness = 1;
    double attentiveness = 1;
    double restlessness = 1;
    double aloofness = 1;
    double eyeHeight = 1.6;
};

struct Actor {
    QString name;
    Traits traits;
    IntervalSet speech;
    /// Both in rising time, from 0.
    std::vector<Glance> glances;
    std::vector<Move> moves;
    /// When the headset knows its pose and gaze.
    IntervalSet tracked;
};

struct Script {
    /// Throws InputError for options out of range.
    Script(const SimulationOptions& simulation, int index);

    Dice diceFor(Dice::Purpose purpose, int person = 0) const {
        return {options.seed, session, purpose, person};
    }
    QString nameOf(const GazeTarget& target) const;

    const Glance& glanceAt(int person, Time time) const;
    QVector3D pointOf(const GazeTarget& target, Time time) const;
    QVector3D headAt(int person, Time time) const;
    /// The head follows the eyes, smoothly and not all the way.
    QQuaternion headRotationAt(int person, Time time) const;

    SimulationOptions options;
    int session;
    QString name;
    Room room;
    std::vector<Phase> phases;
    std::vector<Actor> actors;
};

QString sessionName(int index);

// Both throw InputError.
void requireBetween(const QString& what, double value, double least, double most);
void checkOptions(const SimulationOptions& options);

// The steps of writing a script, in their order.
void addTalk(Script& script, const std::vector<Stretch>& stretches);
void addMotion(Script& script, const std::vector<Stretch>& stretches);
void addAttention(Script& script, const std::vector<Stretch>& stretches);

} // namespace murmr::demo
