#include "core/analysis/analyse.h"
#include "core/analysis/given_names.h"
#include "tests/support/recordings.h"
#include "tests/support/runner.h"

#include <QTemporaryDir>

namespace murmr {

class GivenNamesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<Project> m_project;

    /// Stores a run of one pair whose windows have these clusters, one digit each, over 120 s.
    Run runWith(const QString& clusters) {
        const auto window = 120s / clusters.size();
        Run run =
            analyse(*m_project, {.skip = 0s, .window = window, .stride = window}, AnalysisScope::Structure);
        Patterns& patterns = run.patterns.emplace();
        for (const QChar digit : clusters) {
            patterns.windows.push_back({0, 0, static_cast<int>(patterns.windows.size()), digit.digitValue()});
        }
        patterns.clusters.assign(std::ranges::max(clusters).digitValue() + 1, {"automatic"});
        inheritNames(*m_project, run);
        run.id = m_project->addRun(run);
        return m_project->currentRun().value();
    }

    static QString namesOf(const Run& run) {
        QStringList names;
        std::ranges::transform(run.patterns->clusters, std::back_inserter(names), &Pattern::name);
        return names.join(' ');
    }

private Q_SLOTS:
    void init() {
        m_project.emplace(m_folder.emplace().filePath("p.murmr"), Project::IfMissing::Create);
        m_project->putSession({"s", {}, {test::speaker("A", {{0s, 50s}}), test::speaker("B", {{70s, 120s}})}},
                              {}, {});
        const RunId first = runWith("000011112222").id;
        m_project->namePattern(first, 0, "talk");
        m_project->namePattern(first, 2, "work");
    }

    void followPatternsWhoseNumbersChange() {
        QCOMPARE(namesOf(runWith("222110000111")), "automatic automatic talk");
    }

    void followAcrossWindowsAndRenaming() {
        Adjustments renamed{"first session"};
        renamed.people["A"].name = "Z";
        m_project->setAdjustments("s", renamed);
        QCOMPARE(namesOf(runWith("112200")), "work talk automatic");
    }

    void skipAMergedPatternAndReturnWithIt() {
        const Run merged = runWith("000000001111");
        QCOMPARE(namesOf(merged), "automatic work");
        QVERIFY(merged.problems.back().what.text().contains("“talk”"));
        QCOMPARE(namesOf(runWith("111100002222")), "automatic talk work");
    }

    void doNotReturnOnceCleared() {
        m_project->namePattern(runWith("000011112222").id, 0, {});
        QCOMPARE(namesOf(runWith("000011112222")), "automatic automatic work");
    }
};

MURMR_TEST(GivenNamesTest)

} // namespace murmr

#include "given_names_test.moc"
