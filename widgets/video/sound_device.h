#pragma once

#include "core/base/time.h"

#include <memory>
#include <span>

namespace murmr {

/// Something that plays mono samples at playbackRate. It is opened, used and closed on one thread.
class SoundDevice {
public:
    virtual ~SoundDevice() = default;

    /// How many samples write() takes now.
    virtual std::size_t room() const = 0;
    /// How long until a sample that is written now is heard.
    virtual Time delay() const = 0;
    virtual void write(std::span<const float> samples) = 0;
    virtual bool hasFailed() const = 0;
};

/// The system's default output, or null if there is none. May take long, and needs an event loop.
std::unique_ptr<SoundDevice> openSystemSound();

} // namespace murmr
