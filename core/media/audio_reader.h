#pragma once

#include "core/base/time.h"

#include <QString>

#include <memory>
#include <span>

namespace murmr {

/// A file's sound as a stream of mono samples, at full scale ±1. Sample n lies at file time n / rate, so a
/// track that starts late, and a damaged stretch, come as silence. For one thread at a time.
class AudioReader {
public:
    /// Throws InputError where the file has no sound.
    AudioReader(const QString& path, int rate);
    ~AudioReader();
    AudioReader(const AudioReader&) = delete;
    AudioReader& operator=(const AudioReader&) = delete;

    /// Fills `samples` and says how many it wrote, which is fewer only at the end.
    std::size_t read(std::span<float> samples);
    /// The next sample read is the one at this file time.
    void seek(Time time);

private:
    class Decoding;
    std::unique_ptr<Decoding> m_decoding;
};

} // namespace murmr
