#pragma once

#include "core/analysis/model_file.h"
#include "core/live/protocol.h"
#include "core/live/status.h"
#include "core/live/window_result.h"

#include <QThread>

namespace murmr::live {

struct ReceiverOptions {
    /// Made if it is missing.
    QString project;
    /// An IP address of this computer, or 0.0.0.0 for all of them.
    QString address = "127.0.0.1";
    /// 0 picks a free one.
    std::uint16_t port = usualPort;
    /// Must not be empty.
    QString token;
    /// Turns TLS on for loopback too. Any other address always uses it.
    bool usesTls = false;
    /// As identityIn() takes it. Empty for the usual one.
    QString identityFile;
    /// Gives the patterns, and its settings in place of the project's.
    std::optional<SavedModel> model;
    /// How many may be recorded side by side.
    std::size_t mostSessions = 4;
    bool stopsAfterSession = false;
    Patience patience;
};

/// What a headset needs to connect, beside the token.
struct Endpoint {
    QString address;
    std::uint16_t port = 0;
    /// Those under which it can be reached: one, unless it listens on all.
    QStringList reachableAt;
    /// The SHA-256 of the certificate, in hexadecimal. Empty without TLS.
    QString fingerprint;
};

/// Records streamed sessions, and analyses them as they come. All its work happens on its own thread: call
/// start(), and later quit(), which ends the open sessions; finished() follows once they are saved.
class Receiver : public QThread {
    Q_OBJECT

public:
    explicit Receiver(ReceiverOptions options, QObject* parent = nullptr);
    /// Quits, and waits for one last attempt to save.
    ~Receiver() override;

Q_SIGNALS:
    void listening(const murmr::live::Endpoint& endpoint);
    /// Once per beat and session.
    void statusChanged(const murmr::live::SessionStatus& status);
    void windowClosed(const murmr::live::WindowResult& window);
    /// Someone joined or left.
    void announced(const QString& news);
    /// Someone was dropped, or the project cannot be written for now.
    void warned(const QString& warning);
    /// It is in the project under this name.
    void sessionEnded(const QString& session);
    /// It could not start, or not save the end of a session.
    void failed(const murmr::Problem& problem);

protected:
    void run() override;

private:
    ReceiverOptions m_options;
};

} // namespace murmr::live
