#include "widgets/video/sound_output.h"

#include "core/media/sound_stream.h"

#include <QFileInfo>
#include <QTimer>

namespace murmr {
namespace {

/// A device's clock drifts and its reports jitter, so the sound jumps only when it is off by this on average.
constexpr Time largestSlip = 40ms;
constexpr int slipSmoothing = 16;

} // namespace

/// Keeps the device filled.
class SoundOutput::Pump : public QObject {
public:
    explicit Pump(SoundOutput& owner)
        : m_owner(owner), m_openDevice(owner.m_openDevice), m_ticks(new QTimer(this)) {
        m_ticks->setInterval(10ms);
        connect(m_ticks, &QTimer::timeout, this, &Pump::feed);
    }

    void play(const std::vector<MediaFile>& files, const Timebase& timebase) {
        if (!m_stream || files != m_files) {
            m_files = files;
            m_stream.emplace(files);
            m_told.reset();
        }
        m_timebase = timebase;
        m_streamInstant.reset();
        if (!timebase.isMoving() || files.empty()) {
            close();
        } else if (!m_ticks->isActive()) {
            m_ticks->start();
        }
    }

private:
    void close() {
        m_ticks->stop();
        m_device.reset();
    }

    void feed() {
        if (!m_device) {
            m_device = m_openDevice();
        }
        if (!m_device || m_device->hasFailed()) {
            close();
            tell({.lacksDevice = true});
            return;
        }
        m_samples.resize(m_device->room());
        if (!m_samples.empty()) {
            keepInStep(WallClock::now() + m_device->delay());
            m_stream->read(m_samples);
            m_device->write(m_samples);
            *m_streamInstant += SoundTrack::timeOf(std::ssize(m_samples));
            tell({.unreadable = m_stream->failure()});
        }
    }

    void keepInStep(WallClock::time_point heard) {
        if (m_streamInstant) {
            m_slip += (heard - *m_streamInstant - m_slip) / slipSmoothing;
        }
        if (!m_streamInstant || std::chrono::abs(m_slip) > largestSlip) {
            m_stream->follow(m_timebase, heard);
            m_streamInstant = heard;
            m_slip = {};
        }
    }

    void tell(Trouble trouble) {
        if (std::exchange(m_told, trouble) == trouble) {
            return;
        }
        trouble.isMissing = trouble.unreadable && !QFileInfo::exists(trouble.unreadable->file);
        QMetaObject::invokeMethod(&m_owner, [&owner = m_owner, trouble, files = m_files] {
            if (files == owner.m_files) {
                owner.setTrouble(trouble);
            }
        });
    }

    SoundOutput& m_owner;
    DeviceOpener m_openDevice;
    QTimer* m_ticks;
    std::vector<MediaFile> m_files;
    Timebase m_timebase;
    std::optional<SoundStream> m_stream;
    std::unique_ptr<SoundDevice> m_device;
    std::vector<float> m_samples;
    /// When the stream's next sample is meant to be heard.
    std::optional<WallClock::time_point> m_streamInstant;
    WallClock::duration m_slip{};
    std::optional<Trouble> m_told;
};

SoundOutput::SoundOutput(DeviceOpener openDevice, QObject* parent)
    : QObject(parent), m_openDevice(std::move(openDevice)) {}

SoundOutput::~SoundOutput() {
    m_thread.quit();
    m_thread.wait();
}

void SoundOutput::setFiles(const std::vector<MediaFile>& files) {
    std::vector<MediaFile> audible;
    std::ranges::copy_if(files, std::back_inserter(audible), &MediaFile::hasSound);
    if (std::exchange(m_files, audible) != audible) {
        setTrouble({.lacksDevice = m_trouble.lacksDevice});
        instructPump();
    }
}

void SoundOutput::follow(const Timebase& timebase) {
    m_timebase = timebase;
    instructPump();
}

void SoundOutput::instructPump() {
    if (m_pump == nullptr && m_timebase.isMoving() && !m_files.empty()) {
        m_pump = new Pump(*this);
        m_pump->moveToThread(&m_thread);
        connect(&m_thread, &QThread::finished, m_pump, &QObject::deleteLater);
        m_thread.start();
    }
    if (m_pump != nullptr) {
        QMetaObject::invokeMethod(
            m_pump, [pump = m_pump, files = m_files, timebase = m_timebase] { pump->play(files, timebase); });
    }
}

void SoundOutput::setTrouble(const Trouble& trouble) {
    if (std::exchange(m_trouble, trouble) != trouble) {
        Q_EMIT troubleChanged();
    }
}

} // namespace murmr
