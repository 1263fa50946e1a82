#include "widgets/video/sound_device.h"

#include "core/media/sound_track.h"

#include <QAudioSink>
#include <QMediaDevices>

namespace murmr {
namespace {

/// Outlasts a busy moment, and is still short enough for a seek to be heard at once.
constexpr Time soundBuffer = 120ms;

class SystemSound : public SoundDevice {
public:
    SystemSound(const QAudioDevice& device, const QAudioFormat& format) : m_sink(device, format) {
        m_sink.setBufferSize(format.bytesForDuration(soundBuffer.count()));
        m_input = m_sink.start();
    }

    std::size_t room() const override { return m_sink.bytesFree() / sizeof(float); }

    Time delay() const override {
        return std::max(SoundTrack::timeOf(m_written) - Time(m_sink.processedUSecs()), Time{});
    }

    void write(std::span<const float> samples) override {
        const qint64 bytes = m_input->write(reinterpret_cast<const char*>(samples.data()),
                                            static_cast<qint64>(samples.size_bytes()));
        m_written += std::max<qint64>(bytes, 0) / static_cast<qint64>(sizeof(float));
    }

    bool hasFailed() const override { return m_input == nullptr || m_sink.state() == QAudio::StoppedState; }

private:
    QAudioSink m_sink;
    QIODevice* m_input = nullptr;
    std::int64_t m_written = 0;
};

} // namespace

std::unique_ptr<SoundDevice> openSystemSound() {
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    QAudioFormat format;
    format.setSampleRate(playbackRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Float);
    return device.isNull() ? nullptr : std::make_unique<SystemSound>(device, format);
}

} // namespace murmr
