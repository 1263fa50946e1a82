#pragma once

#include "core/live/cues.h"
#include "core/live/status.h"

#include <deque>

namespace murmr::live {

/// What has been seen of a live session so far.
struct Progress {
    struct Voice {
        IntervalSet speech;
        IntervalSet heard;
    };

    SessionStatus status;
    /// By name.
    std::map<QString, Voice> voices;
    std::deque<WindowResult> windows;
    /// All that hold, however briefly.
    std::vector<Cue> cues;
    std::vector<Time> marks;

    void add(const SessionStatus& now) {
        status = now;
        for (const HeadsetStatus& headset : now.headsets) {
            Voice& voice = voices[headset.name];
            voice = {voice.speech.united(headset.speech), voice.heard.united(headset.heard)};
        }
    }

    void add(const WindowResult& window) {
        windows.push_back(window);
        cues = cuesAfter(window, cues);
    }
};

} // namespace murmr::live
