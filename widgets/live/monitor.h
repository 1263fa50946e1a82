#pragma once

#include "core/live/receiver.h"
#include "widgets/live/progress.h"
#include "widgets/model/document.h"

class QTemporaryDir;

namespace murmr::live {

/// What the facilitator chooses before a session.
struct Setup {
    QString project;
    bool isOnNetwork = false;
    std::uint16_t port = usualPort;
    QString token;
    /// Patterns come from the file, or else from the run, or there are none.
    QString modelFile;
    std::shared_ptr<const Run> modelRun;
};

/// A live session as the interface sees it, from listening to its analysis. All it returns is in memory.
class Monitor : public QObject {
    Q_OBJECT

public:
    enum class Phase { Idle, Starting, Listening, Saving, Loading, Analysing };

    explicit Monitor(Document& document, QObject* parent = nullptr);
    ~Monitor() override;

    void listen(const Setup& setup);
    /// Streams a session's folder or, without one, a simulated group, into a project that is thrown away.
    void rehearse(Setup setup, const QString& folder, const QStringList& profiles);
    void stop();
    /// Adds a note at the present moment.
    void mark();
    bool canMark() const;

    Phase phase() const { return m_phase; }
    bool isRehearsal() const { return m_isRehearsal; }
    const Setup& setup() const { return m_setup; }
    const Endpoint& endpoint() const { return m_endpoint; }
    const Progress& progress() const { return m_progress; }
    /// The last warning or, once idle, why there is no report.
    const QString& trouble() const { return m_trouble; }

Q_SIGNALS:
    /// Any of the above.
    void changed();
    /// The document has opened the project that the live session was recorded into.
    void projectOpened();
    /// The session of this index in the current run is the one that was recorded.
    void analysed(int session);

private:
    /// `prepare` runs first, on the worker, and `begun` once the receiver listens.
    void start(const Setup& setup, const std::function<void(const Job&)>& prepare,
               const std::function<void()>& begun);
    void startReceiver(ReceiverOptions options, const std::function<void()>& begun);
    void followReceiver();
    void followDocument();
    void enter(Phase phase);
    void complain(const QString& trouble);

    Document& m_document;
    Phase m_phase = Phase::Idle;
    bool m_isRehearsal = false;
    bool m_opensProject = false;
    Setup m_setup;
    Endpoint m_endpoint;
    Progress m_progress;
    QString m_trouble;
    /// Once it has ended.
    QString m_session;
    std::shared_ptr<QTemporaryDir> m_scratch;
    std::unique_ptr<Receiver> m_receiver;
    Worker m_worker;
};

} // namespace murmr::live
