#pragma once

#include "core/media/timebase.h"
#include "core/recording/recording.h"
#include "widgets/video/sound_device.h"

#include <QThread>

#include <functional>

namespace murmr {

/// Plays one person's sound, following a Timebase. Files and device are opened only once there is something
/// to hear, and on a separate thread, so no call here waits for them.
class SoundOutput : public QObject {
    Q_OBJECT

public:
    using DeviceOpener = std::function<std::unique_ptr<SoundDevice>()>;

    /// Why the last attempt to play was silent.
    struct Trouble {
        bool lacksDevice = false;
        std::optional<Problem> unreadable;
        bool isMissing = false;

        bool operator==(const Trouble&) const = default;
    };

    explicit SoundOutput(DeviceOpener openDevice = openSystemSound, QObject* parent = nullptr);
    ~SoundOutput() override;

    /// A Member's media, or none for silence.
    void setFiles(const std::vector<MediaFile>& files);
    void follow(const Timebase& timebase);
    const Trouble& trouble() const { return m_trouble; }

Q_SIGNALS:
    void troubleChanged();

private:
    class Pump;

    void instructPump();
    void setTrouble(const Trouble& trouble);

    DeviceOpener m_openDevice;
    std::vector<MediaFile> m_files;
    Timebase m_timebase;
    Trouble m_trouble;
    QThread m_thread;
    /// Lives on the thread, and is null until that has started.
    Pump* m_pump = nullptr;
};

} // namespace murmr
