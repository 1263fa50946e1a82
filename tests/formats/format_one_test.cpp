#include "core/analysis/analyse.h"
#include "core/analysis/model_file.h"
#include "core/coding/pack.h"
#include "core/coding/task.h"
#include "core/media/video_reader.h"
#include "core/project/run_method.h"
#include "core/temporal/pattern_model.h"
#include "tests/core/coding/study/coding_study.h"
#include "tests/formats/kept_files.h"
#include "tests/support/runner.h"

namespace murmr::test {

/// What users have on their disks. These files are never written again, and the values never change.
class FormatOneTest : public QObject {
    Q_OBJECT

    KeptFiles m_files;

private Q_SLOTS:
    void theProjectHasItsTables_data() {
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("rows");
        auto add = [count = 0](const char* table, const char* rows) mutable {
            QTest::addRow("%d %s", ++count, table) << table << rows;
        };
        add("sessions", "simulated-1,3,60,morning\nsimulated-2,3,60.5,gläsern\nstreamed,2,60,morning\n");
        add("speech", "simulated-1,A,1.186,4.945\nsimulated-1,A,9.922,11.625\n");
        add("speech", "streamed,A,1.186,4.945\nstreamed,A,9.922,11.625\n");
        add("clocks", "simulated-2,A,video.mp4,0,0,none\n");
        add("problems", "simulated-2,,unknown.bin,,");
        add("notes", "simulated-1,20,30,A simulated note\n");
        add("settings", "seed,7\nskip,4\nstride,8\nwindow,8\n");
        add("settings", "method,\n");
        add("edges", "simulated-1,session,4,60,conversation,B,A,23.69,1,\n");
        add("edges", "simulated-1,session,4,60,attention,A,C,9.22,1,\n");
        add("metrics", "simulated-1,session,4,60,conversation,1,1,");
        add("fusion", "simulated-1,conversation,0.70710678119,0.5\n");
        add("quality", "k,2\nsilhouette,0.24772345692\n");
        add("profiles", "0,Huddle,27,");
        add("k_evidence", "2,");
        add("episodes", "simulated-1,A,B,4,");
        add("sample", "simulated-2,A,Zoë,20,28,0,Huddle\n");
        add("labels", "simulated-coder-1,simulated-2,A,C,4,12,Apart,\n"
                      "simulated-coder-1,simulated-2,A,Zoë,4,12,cannot tell,simulated glare\n"
                      "simulated-coder-1,simulated-2,A,Zoë,20,28,Huddle,\n");
        add("agreement", "accuracy,simulated-coder-1,model,,1,");
    }

    void theProjectHasItsTables() {
        QFETCH(QString, table);
        QFETCH(QString, rows);
        const QString csv = QString::fromUtf8(csvOf(Project(m_files.project()), table));
        QVERIFY2(csv.contains('\n' + rows), qPrintable(csv.left(500)));
    }

    void theProjectHasItsStreams() {
        const Project project(m_files.project());
        const Participant first = project.recording(project.sessions().at(0).recording).participants.at(0);
        QCOMPARE(first.pose.value().positions.at(1), (Vec3{0.6516, 1.6843, 0.3128}));
        QVERIFY(std::abs(first.pose->rotations.at(1)[1] + 0.6729) < 1e-3);
        QVERIFY(std::ranges::find(first.gaze.value().objects, "C", &ObjectGaze::object)->spans.contains(2s));

        const Recording second = project.recording(project.sessions().at(1).recording);
        QCOMPARE(second.participants.at(2).rays.value().times.at(10), 22s);
        QCOMPARE(second.objects.at(0).placements.at(0).centre, (Vec3{0, 1.5, 3}));
        QCOMPARE(second.participants[0].media.at(0).path,
                 m_files.path("lab/recordings/simulated-2/A/video.mp4"));
        QStringList tables = tableNames();
        tables.removeAll("model_search");
        for (const QString& table : tables) {
            QCOMPARE(complaintOf([&] { csvOf(project, table); }).trimmed(), "");
        }
    }

    void theModelGivesTheCodesThatItGaveThen() {
        const SavedModel model = loadModel(m_files.model());
        QCOMPARE(readModel(model.bytes).names, (QStringList{"Huddle", "Apart"}));
        QCOMPARE(model.settings.window, 8s);
        const Project project(m_files.project());
        const Run run = project.currentRun().value();
        const std::vector sessions{project.prepare(run.sessions.at(0), model.settings),
                                   project.prepare(run.sessions.at(1), model.settings)};
        const Patterns now = applyModel(model.bytes, sessions, model.settings, Job());
        QCOMPARE(now.windows.size(), 42);
        QVERIFY(
            std::ranges::equal(now.windows, run.patterns->windows, [](const auto& first, const auto& second) {
                return first.cluster == second.cluster &&
                       std::ranges::equal(first.latent, second.latent,
                                          [](float a, float b) { return std::abs(a - b) < 0.01; });
            }));
    }

    void theModelIsNotCalledThePapersMethod() {
        const KeptFiles files;
        Project project(files.project());
        const SavedModel model = loadModel(files.model());
        const Run run = analyse(project, model.appliedTo(project.settings()), model);
        QVERIFY(run.patterns && !methodOf(run));
        QVERIFY(csvOf(project, "settings").contains("\nmethod,\n"));
    }

    void theEvidenceKeepsItsNumbersThroughTheUpgrade() {
        const KeptFiles files;
        const QByteArray before = QByteArray::fromHex(
            valueIn(files.project(), "SELECT hex(evidence) FROM run_patterns ORDER BY run DESC").toUtf8());
        QByteArray after;
        const Run run = Project(files.project()).currentRun().value();
        for (const ClusterCountEvidence& one : run.patterns.value().evidence) {
            QVERIFY(!isKnown(one.separation));
            after.append(std::bit_cast<std::array<char, sizeof one>>(one).data(), 5 * sizeof(double));
        }
        QVERIFY(!before.isEmpty() && after == before);
    }

    void thePackPlaysAndMerges() {
        const auto task = coding::taskInPack(m_files.pack());
        QCOMPARE(task->codebook().size(), 4);
        QCOMPARE(task->answers().size(), 3);
        QCOMPARE(task->footage(2).span.length(), 8s);
        QCOMPARE(colourOf(VideoReader(task->footage(2).media[0].at(0).path).frameAt(4s).image), 1);

        Project project(m_files.project());
        mergePack(project, coding::loadCodingData(project, nullptr), m_files.pack(),
                  coding::OnConflict::KeepStored);
        QVERIFY(csvOf(project, "labels")
                    .endsWith("\nsimulated-coder-2,simulated-2,A,C,4,12,Huddle,simulated answer\n"));
    }
};

MURMR_TEST(FormatOneTest)

} // namespace murmr::test

#include "format_one_test.moc"
