#pragma once

#include <QByteArray>

#include <memory>
#include <span>
#include <vector>

struct AVFilterContext;
struct AVFilterGraph;

namespace murmr::ffmpeg {

/// Plays mono sound `speed` times as fast at its own pitch, for speeds from 1/4 to 100. Private to this
/// folder.
class TempoFilter {
public:
    TempoFilter(int sampleRate, double speed);

    void put(std::span<const float> samples);
    std::size_t available() const { return m_ready.size(); }
    /// Fills `samples`, of which there must be no more than available().
    void take(std::span<float> samples);

private:
    void appendFilter(const char* name, const QByteArray& options);

    int m_sampleRate;
    std::unique_ptr<AVFilterGraph, void (*)(AVFilterGraph*)> m_graph;
    /// From the source to the sink. The graph owns them.
    std::vector<AVFilterContext*> m_filters;
    std::vector<float> m_ready;
};

} // namespace murmr::ffmpeg
