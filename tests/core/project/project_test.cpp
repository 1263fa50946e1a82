#include "core/analysis/analyse.h"
#include "core/demo/simulation.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <QDir>
#include <QTemporaryDir>
#include <SQLiteCpp/SQLiteCpp.h>

namespace murmr {

class ProjectTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    QString m_path;

    static Recording simulated(int index, std::uint64_t seed = 0) {
        return simulateSession({.seed = seed, .duration = 4min}, index).recording;
    }

    void tamper(const char* sql) const {
        SQLite::Database(m_path.toStdString(), SQLite::OPEN_READWRITE).exec(sql);
    }

    /// Equal to the bit, so that unknown equals unknown.
    template <typename Item>
    static bool isIdentical(const std::vector<Item>& first, const std::vector<Item>& second) {
        return std::ranges::equal(std::as_bytes(std::span(first)), std::as_bytes(std::span(second)));
    }

private Q_SLOTS:
    void init() {
        m_path = m_folder.emplace().filePath("lab/study “1”.murmr");
        QDir().mkpath(m_folder->filePath("lab"));
    }

    void keepsARecordingWhole() {
        Recording recording = simulated(0);
        Participant& person = recording.participants[0];
        person.name = "Zoë'); DROP TABLE run; --";
        person.media = {
            {m_folder->filePath("lab/s/A/audio.wav"), 9s, false, true, {2s, -31.5}, ClockMethod::Sound}};
        person.speech->microphone = 0;
        person.rays = {{1s}, {{1, 2, 3}}, {{0, 0, 1}}, true};
        recording.participants[1].pose.reset();
        recording.problems = {{"What.", "Remedy.", m_folder->filePath("lab/s/A/pose.csv"), 7, "s", "A"}};
        Project(m_path, Project::IfMissing::Create).putSession(recording, {.condition = "x"}, "print");

        const Project project(m_path);
        QCOMPARE(project.sessions().at(0).adjustments.condition, "x");
        const Recording read = project.recording(project.sessions()[0].recording);
        QCOMPARE(read.objects, recording.objects);
        QCOMPARE(read.problems, recording.problems);
        QVERIFY(
            std::ranges::equal(read.participants, recording.participants, [](const auto& a, const auto& b) {
                return std::tie(a.name, a.speech, a.gaze, a.pose, a.media) ==
                       std::tie(b.name, b.speech, b.gaze, b.pose, b.media);
            }));
        QCOMPARE(read.participants[0].rays->origins, person.rays->origins);
        QVERIFY(read.participants[0].rays->isHeadRelative);
    }

    void findsItsMediaAfterBothHaveMoved() {
        Recording recording = simulated(0);
        recording.participants[0].media = {{m_folder->filePath("lab/s/A/video.mp4"), 9s, true}};
        Project(m_path, Project::IfMissing::Create).putSession(recording, {}, {});
        QVERIFY(!test::readFile(m_path).contains(m_folder->path().toUtf8()));

        QVERIFY(QDir(m_folder->path()).rename("lab", "archive"));
        const Project moved(m_folder->filePath("archive/study “1”.murmr"));
        QCOMPARE(moved.recording(moved.sessions()[0].recording).participants[0].media[0].path,
                 m_folder->filePath("archive/s/A/video.mp4"));
    }

    void keepsARunWhole() {
        Project project(m_path, Project::IfMissing::Create);
        project.putSession(simulated(0), {.isExcluded = true}, {});
        project.putSession(simulated(1), {}, {});
        const Run run = analyse(project, {.clusters = 3, .seed = 7}, AnalysisScope::Everything);

        const Run read = Project(m_path).currentRun().value();
        QCOMPARE(read.settings, run.settings);
        QCOMPARE(project.settings().seed, 7);
        QCOMPARE(read.programVersion, run.programVersion);
        QCOMPARE(read.input, run.input);
        QCOMPARE(read.sessions.size(), 1);
        for (const Channel channel : allChannels) {
            const Structure& before = run.sessions[0].structure;
            const Structure& after = read.sessions[0].structure;
            QVERIFY(isIdentical(after.graphs.at(channel).edges, before.graphs.at(channel).edges));
            QVERIFY(isIdentical(after.metrics.at(channel).back().centrality,
                                before.metrics.at(channel).back().centrality));
        }
        QVERIFY(isIdentical(read.patterns->windows, run.patterns->windows));
        QCOMPARE(read.patterns->clusters.at(2).name, run.patterns->clusters.at(2).name);
        QCOMPARE(read.patterns->model, run.patterns->model);
    }

    void keepsTheRecordingOfARunThroughAReplacement() {
        Project project(m_path, Project::IfMissing::Create);
        project.putSession(simulated(0), {}, {});
        const Run run = analyse(project, {}, AnalysisScope::Structure);
        project.putSession(simulated(0, 5), {}, {});
        QCOMPARE(project.sessions().size(), 1);
        QCOMPARE(project.recording(run.input[0].recording).participants[0].speech,
                 simulated(0).participants[0].speech);
        QCOMPARE(project.recording(project.sessions()[0].recording).participants[0].speech,
                 simulated(0, 5).participants[0].speech);
    }

    void staysAsItWasWhenAnAnalysisIsCancelled() {
        Project project(m_path, Project::IfMissing::Create);
        project.putSession(simulated(0), {}, {});
        project.putSession(simulated(1), {}, {});
        const QByteArray before = test::readFile(m_path);
        for (const Stage stage :
             {Stage::Structure, Stage::Features, Stage::Train, Stage::Umap, Stage::Store}) {
            std::stop_source stop;
            const Job job(stop.get_token(), [&, reports = 0](Stage now, double) mutable {
                if (now == stage && (++reports == 2 || stage != Stage::Store)) {
                    stop.request_stop();
                }
            });
            QVERIFY_THROWS_EXCEPTION(Cancelled,
                                     analyse(project, {.seed = 9}, AnalysisScope::Everything, job));
            QCOMPARE(test::readFile(m_path), before);
        }
    }

    void refusesOtherFilesAndLeavesThemAlone() {
        QVERIFY(test::refusalOf([&] { const Project missing(m_path); }));
        QVERIFY(!QFileInfo::exists(m_path));
        test::writeFile(m_path, "start,end\n1,2\n");
        QVERIFY(test::refusalOf([&] { const Project table(m_path, Project::IfMissing::Create); })
                    ->what.text()
                    .contains("not a MURMR"));
        QCOMPARE(test::readFile(m_path), "start,end\n1,2\n");

        test::writeFile(m_path, {});
        tamper("CREATE TABLE other (x)");
        QVERIFY(test::refusalOf([&] { const Project other(m_path, Project::IfMissing::Create); })
                    ->what.text()
                    .contains("not a MURMR"));
    }

    void refusesANewerFormat() {
        Project(m_path, Project::IfMissing::Create).setSettings({});
        tamper("PRAGMA user_version = 999");
        QVERIFY(test::refusalOf([&] { const Project newer(m_path); })->what.text().contains("newer"));
    }

    void noticesDamage() {
        Project project(m_path, Project::IfMissing::Create);
        project.putSession(simulated(0), {}, {});
        analyse(project, {}, AnalysisScope::Structure);
        tamper("UPDATE run_channel SET edges = substr(edges, 17); UPDATE pose SET times = substr(times, 9)");
        QVERIFY(test::refusalOf([&] { project.currentRun(); })->what.text().contains("damaged"));
        QVERIFY(test::refusalOf([&] { project.recording(project.sessions()[0].recording); })
                    ->what.text()
                    .contains("damaged"));
    }
};

MURMR_TEST(ProjectTest)

} // namespace murmr

#include "project_test.moc"
