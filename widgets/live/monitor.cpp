#include "widgets/live/monitor.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/demo/simulation.h"
#include "core/live/client/replay.h"
#include "core/live/security.h"

#include <QTemporaryDir>

namespace murmr::live {
namespace {

constexpr double rehearsalSpeed = 10;
/// A mark covers this much time before it, since the user sets it after the event.
constexpr Time markedStretch = 10s;

std::optional<SavedModel> modelOf(const Setup& setup, const QTemporaryDir& scratch) {
    if (!setup.modelFile.isEmpty()) {
        return loadModel(setup.modelFile);
    }
    if (!setup.modelRun) {
        return std::nullopt;
    }
    saveModel(*setup.modelRun, scratch.filePath("model"));
    return loadModel(scratch.filePath("model"));
}

} // namespace

Monitor::Monitor(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&document, &Document::busyChanged, this, &Monitor::followDocument);
}

Monitor::~Monitor() = default;

void Monitor::listen(const Setup& setup) {
    m_isRehearsal = false;
    m_scratch = std::make_shared<QTemporaryDir>();
    start(
        setup, [](const Job&) {},
        [this] {
            m_opensProject = m_document.path() != m_setup.project;
            if (m_opensProject) {
                m_document.open(m_setup.project);
            }
        });
}

void Monitor::rehearse(Setup setup, const QString& folder, const QStringList& profiles) {
    m_isRehearsal = true;
    m_scratch = std::make_shared<QTemporaryDir>();
    setup = {m_scratch->filePath("rehearsal.murmr"), false, 0, makeToken(), setup.modelFile, setup.modelRun};
    const auto session = std::make_shared<ImportedSession>();
    const auto prepare = [=, scratch = m_scratch, settings = m_document.settings()](const Job& job) {
        *session = folder.isEmpty() ? ImportedSession{simulateSession({.sampleRate = 30}, 0).recording}
                                    : readForReplay(folder, {profiles}, job);
        if (scratch->isValid()) {
            Project(setup.project, Project::IfMissing::Create).setSettings(settings);
        }
    };
    start(setup, prepare, [this, session] {
        const ReplayOptions options{.port = m_endpoint.port, .token = m_setup.token, .speed = rehearsalSpeed};
        m_worker.enqueue([=](const Job& job) { return replay(*session, options, job); },
                         [](const QString&) {},
                         [this](const std::exception_ptr& failure) {
                             complain(explanationOf(failure).toString());
                             stop();
                         });
    });
}

void Monitor::start(const Setup& setup, const std::function<void(const Job&)>& prepare,
                    const std::function<void()>& begun) {
    m_setup = setup;
    m_progress = {};
    m_trouble.clear();
    m_session.clear();
    enter(Phase::Starting);
    m_worker.enqueue(
        [=, scratch = m_scratch](const Job& job) {
            if (!scratch->isValid()) {
                throw InputError({scratch->errorString()});
            }
            prepare(job);
            return ReceiverOptions{.project = setup.project,
                                   .address = setup.isOnNetwork ? "0.0.0.0" : "127.0.0.1",
                                   .port = setup.port,
                                   .token = setup.token,
                                   .model = modelOf(setup, *scratch),
                                   .stopsAfterSession = true};
        },
        [=, this](ReceiverOptions options) { startReceiver(std::move(options), begun); },
        [this](const std::exception_ptr& failure) {
            m_trouble = explanationOf(failure).toString();
            enter(Phase::Idle);
        });
}

void Monitor::startReceiver(ReceiverOptions options, const std::function<void()>& begun) {
    m_receiver = std::make_unique<Receiver>(std::move(options));
    const Receiver* receiver = m_receiver.get();
    connect(receiver, &Receiver::listening, this, [=, this](const Endpoint& endpoint) {
        m_endpoint = endpoint;
        if (m_phase == Phase::Starting) {
            enter(Phase::Listening);
            begun();
        }
    });
    const auto add = [this](const auto& news) {
        m_progress.add(news);
        Q_EMIT changed();
    };
    connect(receiver, &Receiver::statusChanged, this, [=](const SessionStatus& status) { add(status); });
    connect(receiver, &Receiver::windowClosed, this, [=](const WindowResult& window) { add(window); });
    connect(receiver, &Receiver::announced, this, [this] { complain({}); });
    connect(receiver, &Receiver::warned, this, &Monitor::complain);
    connect(receiver, &Receiver::failed, this,
            [this](const Problem& problem) { complain(problem.toString()); });
    connect(receiver, &Receiver::sessionEnded, this, [this](const QString& session) { m_session = session; });
    connect(receiver, &QThread::finished, this, &Monitor::followReceiver);
    m_receiver->start();
}

void Monitor::stop() {
    if (m_phase != Phase::Starting && m_phase != Phase::Listening) {
        return;
    }
    m_worker.abandon();
    if (m_receiver) {
        m_receiver->quit();
    }
    enter(m_receiver ? Phase::Saving : Phase::Idle);
}

void Monitor::followReceiver() {
    m_receiver.reset();
    m_scratch.reset();
    if (!m_session.isEmpty()) {
        m_trouble.clear();
    }
    if (m_isRehearsal || m_session.isEmpty()) {
        enter(Phase::Idle);
        return;
    }
    m_document.open(m_setup.project);
    enter(Phase::Loading);
}

void Monitor::followDocument() {
    if (m_opensProject && m_document.path() == m_setup.project) {
        m_opensProject = false;
        Q_EMIT projectOpened();
    }
    if (m_document.isBusy() || (m_phase != Phase::Loading && m_phase != Phase::Analysing)) {
        return;
    }
    const auto run = m_document.run();
    const bool isOurs = m_document.path() == m_setup.project;
    const bool isFresh = isOurs && run && !m_document.isRunStale();
    // Without a run, opening has tried an analysis, which failed or was cancelled.
    if (m_phase == Phase::Loading && isOurs && (m_document.isRunStale() || !m_setup.modelFile.isEmpty())) {
        enter(Phase::Analysing);
        if (m_setup.modelFile.isEmpty()) {
            m_document.analyse();
        } else {
            m_document.applyModel(m_setup.modelFile);
        }
        return;
    }
    for (int index = 0; isFresh && index < std::ssize(run->sessions); ++index) {
        if (run->sessions[index].entry.folderName == m_session) {
            enter(Phase::Idle);
            Q_EMIT analysed(index);
            return;
        }
    }
    m_trouble =
        tr("“%1” is saved, but was not analysed. The Study workspace says what it lacks.").arg(m_session);
    enter(Phase::Idle);
}

bool Monitor::canMark() const {
    return m_phase == Phase::Listening && !m_progress.status.session.isEmpty() &&
           (m_isRehearsal || m_document.path() == m_setup.project);
}

void Monitor::mark() {
    if (!canMark()) {
        return;
    }
    const Time now = m_progress.status.now;
    m_progress.marks.push_back(now);
    if (!m_isRehearsal) {
        std::vector<Note> notes = m_document.notes();
        const Time start = std::max(now - markedStretch, Time());
        notes.push_back({m_progress.status.session,
                         {start, std::max(now, start + 1s)},
                         tr("Marked live at %1").arg(clockText(now))});
        m_document.changeNotes(notes, tr("Mark a moment"));
    }
    Q_EMIT changed();
}

void Monitor::enter(Phase phase) {
    m_phase = phase;
    Q_EMIT changed();
}

void Monitor::complain(const QString& trouble) {
    m_trouble = trouble;
    Q_EMIT changed();
}

} // namespace murmr::live
