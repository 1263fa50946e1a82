#include "widgets/study/study_state.h"

namespace murmr {
namespace {

/// Views refresh once for each batch.
constexpr std::size_t overviewsPerBatch = 50;

std::vector<SessionOverview> computeOverviews(const Project& project,
                                              const std::vector<SessionEntry>& entries,
                                              const Settings& settings, const Job& job) {
    std::vector<SessionOverview> overviews;
    for (const SessionEntry& entry : entries) {
        try {
            overviews.push_back(overviewOf(project, entry, settings, job));
        } catch (const InputError& error) {
            overviews.push_back({.entry = entry, .settings = settings, .obstacle = error.problem()});
        }
    }
    return overviews;
}

} // namespace

StudyState::StudyState(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&document, &Document::projectChanged, this, [this] {
        m_overviews.clear();
        m_current.clear();
        // Emitted at once, so that no view is shown with the previous project's rows.
        Q_EMIT changed();
    });
    connect(&document, &Document::reloaded, this, [this] { m_fresh.clear(); });
    connect(&document, &Document::contentsChanged, this, &StudyState::followDocument);
}

const SessionOverview* StudyState::overviewOf(const SessionEntry& entry) const {
    const auto found = m_overviews.find(entry.recording);
    return found != m_overviews.end() ? &found->second : nullptr;
}

int StudyState::currentIndex() const {
    const std::vector<SessionEntry>& sessions = m_document.sessions();
    const auto found = std::ranges::find(sessions, m_current, &SessionEntry::folderName);
    return found != sessions.end() ? static_cast<int>(found - sessions.begin()) : 0;
}

void StudyState::setCurrent(int session) {
    if (session >= 0 && session != currentIndex()) {
        m_current = m_document.sessions().at(session).folderName;
        Q_EMIT changed();
    }
}

const SessionEntry* StudyState::entry() const {
    return m_document.sessions().empty() ? nullptr : &m_document.sessions()[currentIndex()];
}

const SessionOverview* StudyState::overview() const {
    return entry() != nullptr ? overviewOf(*entry()) : nullptr;
}

void StudyState::adjustSession(int session, const QString& action,
                               const std::function<void(Adjustments&)>& change) {
    SessionEntry changed = m_document.sessions().at(session);
    change(changed.adjustments);
    // An entry without effect would make the run look out of date.
    std::erase_if(changed.adjustments.people,
                  [](const auto& person) { return person.second == PersonAdjustments{}; });
    m_document.adjust(changed, action);
}

void StudyState::adjustPerson(const QString& folderName, const QString& action,
                              const std::function<void(PersonAdjustments&)>& change) {
    adjustSession(currentIndex(), action,
                  [&](Adjustments& adjustments) { change(adjustments.people[folderName]); });
}

void StudyState::followDocument() {
    m_worker.abandon();
    m_current = entry() != nullptr ? entry()->folderName : QString();
    std::vector<std::vector<SessionEntry>> batches;
    for (const SessionEntry& session : m_document.sessions()) {
        const SessionOverview* known = overviewOf(session);
        if (known != nullptr && m_fresh.contains(session.recording) && known->entry == session &&
            known->settings == m_document.settings()) {
            continue;
        }
        // The first goes alone, so that there is soon something to see.
        if (batches.size() < 2 || batches.back().size() == overviewsPerBatch) {
            batches.emplace_back();
        }
        batches.back().push_back(session);
    }
    for (const auto& batch : batches) {
        m_worker.enqueue([batch, project = m_document.project(), settings = m_document.settings()](
                             const Job& job) { return computeOverviews(*project, batch, settings, job); },
                         [this](std::vector<SessionOverview> overviews) {
                             for (SessionOverview& computed : overviews) {
                                 const RecordingId id = computed.entry.recording;
                                 m_overviews[id] = std::move(computed);
                                 m_fresh.insert(id);
                             }
                             Q_EMIT changed();
                         });
    }
    Q_EMIT changed();
}

} // namespace murmr
