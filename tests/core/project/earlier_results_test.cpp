#include "core/analysis/analyse.h"
#include "core/analysis/earlier_results.h"
#include "core/base/version.h"
#include "core/demo/simulation.h"
#include "tests/support/recordings.h"
#include "tests/support/runner.h"

#include <QTemporaryDir>

namespace murmr {

class EarlierResultsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<Project> m_project;

    EarlierResults keptFor(const Settings& settings) {
        return earlierResultsFor({{}, programVersion(), settings, m_project->sessions()}, *m_project);
    }

    /// Unknown values are equal to each other here.
    template <typename Value>
    static bool haveSameBits(const std::vector<Value>& first, const std::vector<Value>& second) {
        return std::ranges::equal(std::as_bytes(std::span(first)), std::as_bytes(std::span(second)));
    }

private Q_SLOTS:
    void init() {
        m_project.emplace(m_folder.emplace().filePath("p.murmr"), Project::IfMissing::Create);
        for (const int index : {0, 1}) {
            m_project->putSession(simulateSession({.duration = 10min}, index).recording, {}, {});
        }
        analyse(*m_project, {}, AnalysisScope::Structure);
    }

    void structureStaysUnlessItsSettingsChange() {
        for (const Settings& settings :
             {Settings{.clusters = 3}, Settings{.seed = 1}, Settings{.features = {"all"}},
              Settings{.method = Method::Paper, .isFast = true}}) {
            QCOMPARE(keptFor(settings).size(), 2U);
        }
        for (const Settings& settings :
             {Settings{}, Settings{.skip = 0s}, Settings{.window = 16s}, Settings{.stride = 8s},
              Settings{.minSpeech = 1s}, Settings{.minGaze = 1s}, Settings{.nearMetres = 1},
              Settings{.ignoredObjects = {"card"}}}) {
            QCOMPARE(keptFor(settings).size(), 0U);
        }
    }

    void anEditedSessionAloneIsComputedAgain() {
        const std::vector<SessionEntry> entries = m_project->sessions();
        Adjustments renamed;
        renamed.people["A"].name = "Z";
        m_project->setAdjustments(entries[0].folderName, renamed);
        const EarlierResults kept = keptFor({});
        QCOMPARE(kept.size(), 1U);
        QVERIFY(kept.contains(entries[1].recording));

        const Run run = analyse(*m_project, {}, AnalysisScope::Structure);
        const Run afresh = analyse(*m_project, {}, AnalysisScope::Structure);
        QVERIFY(run.sessions[0].people.contains("Z"));
        QCOMPARE(run.sessions[1].structure.graphs.size(), afresh.sessions[1].structure.graphs.size());
        for (const auto& [channel, series] : afresh.sessions[1].structure.graphs) {
            QVERIFY(haveSameBits(run.sessions[1].structure.graphs.at(channel).edges, series.edges));
        }
    }

    void aStreamThatGrowsDuringTheAnalysisLeavesItsRunWhole() {
        const auto speechUntil = [](Time end) {
            return Recording{"live", {}, {test::speaker("A", {{0s, 50s}}), test::speaker("B", {{50s, end}})}};
        };
        m_project->extendSession(m_project->beginSession("live", {}), speechUntil(100s));
        Project receiver(m_project->path());
        const Job growing({}, [&, hasGrown = false](Stage, double done) mutable {
            // Between the sessions' graphs and storing them.
            if (done > 0.79 && !std::exchange(hasGrown, true)) {
                receiver.extendSession("live", speechUntil(200s));
            }
        });
        const Run during = analyse(*m_project, {}, AnalysisScope::Structure, growing);
        QCOMPARE(m_project->prepare(during.sessions[0], {}).duration, Time(100s));
        QCOMPARE(analyse(*m_project, {.seed = 1}, AnalysisScope::Structure).sessions[0].duration(),
                 Time(200s));
    }
};

MURMR_TEST(EarlierResultsTest)

} // namespace murmr

#include "earlier_results_test.moc"
