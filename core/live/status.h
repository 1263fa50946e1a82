#pragma once

#include "core/base/interval.h"

#include <QStringList>

#include <optional>

namespace murmr::live {

struct HeadsetStatus {
    enum class State { Streaming, Stalled, Gone, Finished };

    QString name;
    State state = State::Streaming;
    /// Why its last connection ended.
    QString trouble;
    double linesPerSecond = 0;
    /// How far it is behind the one that has got furthest.
    Time lag{};
    /// The most that its clock may be off by. Unset for a client that sends session time.
    std::optional<Time> clockError;
    /// Which streams had data of late.
    bool hasSpeech = false;
    bool hasGaze = false;
    bool hasPose = false;
    /// What is new since the last status.
    IntervalSet speech;
    IntervalSet heard;
};

struct SessionStatus {
    /// Its name in the project. Empty until it has data.
    QString session;
    /// How far the furthest headset has got.
    Time now{};
    /// When the next window closes.
    Time nextWindow{};
    /// Sorted by name.
    std::vector<HeadsetStatus> headsets;
    /// Why the project cannot be written, for as long as that lasts.
    QString unsaved;
};

} // namespace murmr::live
