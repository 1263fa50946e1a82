#include "core/import/table_preview.h"
#include "core/recording/ray_gaze.h"
#include "tests/core/import/scratch_session.h"
#include "tests/support/runner.h"

namespace murmr::test {

/// Real files, with the figures that their description gives.
class VendorLogsTest : public QObject {
    Q_OBJECT

    static Recording read(const QString& sample, const SpeakerMap& speakers = {},
                          const QString& folder = "A/") {
        ScratchSession session;
        session.copySample(sample, folder + "file." + QFileInfo(sample).suffix());
        session.options.speakers[{}] = speakers;
        return session.read();
    }

    static std::ptrdiff_t trackedRays(const RayStream& rays) {
        return std::ranges::count_if(rays.directions,
                                     [](const Vec3& direction) { return isKnown(direction[0]); });
    }

    static Interval spanOf(const std::vector<Time>& times) { return {times.front(), times.back()}; }
    static Interval spanOf(const IntervalSet& set) {
        return {set.intervals().front().start, set.intervals().back().end};
    }

private Q_SLOTS:
    void initTestCase() { MURMR_NEED_SHARED(); }

    void readsArett() {
        const Recording reading = read("arett-hololens2/07_Reading.csv");
        const Participant& person = reading.participants.at(0);
        QCOMPARE(person.pose->times.size(), 550U);
        QCOMPARE(spanOf(person.pose->times), (Interval{1'662'646'404'466ms, 1'662'646'422'766ms}));
        QCOMPARE(person.pose->positions[0], (Vec3{0.01705, -0.09320, -0.03803}));
        QCOMPARE(trackedRays(*person.rays), 489);
        QCOMPARE(person.gaze->objects.size(), 4U);
        QVERIFY(problemWith(reading.problems, "from the head").what.isEmpty());

        const Recording search = read("arett-hololens2/09_Search.csv");
        QCOMPARE(search.participants[0].pose->times.size(), 400U);
        QCOMPARE(trackedRays(*search.participants[0].rays), 366);
        QCOMPARE(search.participants[0].gaze->objects.size(), 7U);
        QCOMPARE(problemWith(search.problems, "3.64 m from the head").participant, "A");
    }

    void readsVarjo() {
        const Participant base =
            read("varjo-base/varjo_gaze_output_2021-06-21_17-14-49-439.csv").participants.at(0);
        QVERIFY(base.rays->isHeadRelative && !base.pose && !base.gaze);
        QCOMPARE(trackedRays(*base.rays), 1000);
        QCOMPARE(spanOf(base.rays->times), (Interval{1'000'878'624'422'690us, 1'000'878'634'462'490us}));
        QVERIFY(isNear(base.rays->directions[0], {0.112697, -0.203975, 0.972468}));

        const Recording unity = read("varjo-unity/varjo_gaze_output_2021-07-08_17-24-35-385.csv");
        const Participant& person = unity.participants.at(0);
        QCOMPARE(trackedRays(*person.rays), 980);
        QCOMPARE(spanOf(person.pose->times), (Interval{1'000'534'031'063'207us, 1'000'534'041'453'608us}));
        QCOMPARE(person.pose->positions[0], (Vec3{-1.385778, 0.4889476, -0.4162875}));
        QVERIFY(person.pose->rotations.empty());
        QCOMPARE(problemWith(unity.problems, "has no w").participant, "A");
        QCOMPARE(problemWith(unity.problems, "cannot be placed").participant, "A");
    }

    void readsUxf() {
        const PoseStream pose = *read("uxf/camera_movement_T001.csv").participants.at(0).pose;
        QCOMPARE(pose.rotations.size(), 1121U);
        QCOMPARE(spanOf(pose.times), (Interval{46'574'460us, 59'025'440us}));
        // Pitched down by 62.4°, and turned by 121.3°.
        QVERIFY(isNear(headRays(pose).directions[0], {0.3955, -0.8865, -0.2404}, 1e-3));
    }

    void readsAria() {
        const ScratchSession session;
        session.copySample("aria-mps/generalized_gaze.csv", "A/a.csv");
        session.copySample("aria-mps/closed_loop_trajectory.csv", "A/b.csv");
        const Participant person = session.first();
        QCOMPARE(trackedRays(*person.rays), 123);
        QCOMPARE(spanOf(person.rays->times), (Interval{148'502'622us, 160'702'622us}));
        // 45° to the left, and a little down.
        QVERIFY(person.rays->isHeadRelative &&
                isNear(person.rays->directions[0], {-0.7087, -0.0145, 0.7054}, 1e-3));
        QCOMPARE(person.pose->rotations.size(), 900U);
        QCOMPARE(spanOf(person.pose->times), (Interval{149'202'610us, 150'093'457us}));
        QCOMPARE(person.pose->positions[0], (Vec3{0.000292, 0.000467, -0.006405}));
        // The camera lies on its side, but the head is upright.
        const RayStream up{{person.pose->times[0]}, {{}}, {{0, 1, 0}}, true};
        QVERIFY(raysInRoom(up, *person.pose).directions[0][1] > 0.98);
    }

    void refusesWithTheReason_data() {
        QTest::addColumn<QString>("reason");
        QTest::newRow("pupil-core/gaze_positions.csv") << "camera image";
        QTest::newRow("pupil-core/fixations.csv") << "camera image";
        QTest::newRow("pupil-neon/gaze.csv") << "several recordings";
        QTest::newRow("pupil-neon/fixations.csv") << "several recordings";
        QTest::newRow("boris/test_export_events_tabular.csv") << "starts and stops";
        QTest::newRow("miria/example_study.csv") << "layout is unknown";
        QTest::newRow("hololens-dyads/Angles_Team10_Trial1.csv") << "layout is unknown";
    }

    void refusesWithTheReason() {
        QFETCH(QString, reason);
        const QString sample = QTest::currentDataTag();
        for (const char* folder : {"A/", ""}) {
            const ScratchSession session;
            session.copySample(sample, folder + QFileInfo(sample).fileName());
            const auto question = session.question<UnmappedTable>();
            QVERIFY(question && question->problem().what.text().contains(reason));
        }
    }

    void readsMiriaOnceItsUnitIsGiven() {
        ScratchSession session;
        session.copySample("miria/example_study.csv", "A/tablet.csv");
        Profile profile = previewTable(session.path("A/tablet.csv")).suggestion;
        QCOMPARE(profile.timeUnit, TimeUnit::Ticks);
        QVERIFY_THROWS_EXCEPTION(UnmappedTable, tryProfile(profile, session.path("A/tablet.csv")));
        profile.lengthUnit = LengthUnit::Millimetres;
        session.addProfile(profile);
        const PoseStream pose = *session.first().pose;
        QCOMPARE(pose.times.size(), 2000U - 4);
        QCOMPARE(spanOf(pose.times), (Interval{63'605'666'918'925'040us, 63'605'667'900'833'686us}));
        QVERIFY(isNear(pose.positions[0], {0.2174641, 0.3268116, -0.4508268}));
        QVERIFY(isNear(headRays(pose).directions[0], {-0.320921, -0.8180344, -0.4773151}));
    }

    void readsTwoPeopleInARowOnceTheDayOrderIsGiven() {
        ScratchSession session;
        session.copySample("hololens-dyads/Angles_Team10_Trial1.csv", "angles.csv");
        Profile profile = previewTable(session.path("angles.csv")).suggestion;
        QVERIFY_THROWS_EXCEPTION(UnmappedTable, tryProfile(profile, session.path("angles.csv")));
        profile.dayOrder = DayOrder::MonthFirst;
        session.addProfile(profile);
        const Recording recording = session.read();
        QCOMPARE(namesIn(recording), (QStringList{"p1", "p2"}));
        const PoseStream& pose = *recording.participants[1].pose;
        QCOMPARE(pose.times.size(), 101U);
        QCOMPARE(spanOf(pose.times), (Interval{1'622'751'002s, 1'622'751'102s}));
        QCOMPARE(pose.positions[0][1], 0);
    }

    void readsBorisEvents() {
        const Recording recording =
            read("boris/test_export_aggregated_events_test_full_1.tsv",
                 {{"subject1: s", {"A"}}, {"subject2: s", {"B"}}, {"No focal subject: s", {}}}, "");
        QCOMPARE(namesIn(recording), (QStringList{"A", "B"}));
        QCOMPARE(recording.participants[0].speech->segments.length(), Time(23'775ms));
        QCOMPARE(recording.participants[1].speech->segments.length(), Time(8825ms));
    }

    void readsElan() {
        QVERIFY_THROWS_EXCEPTION(UnmappedSpeakers, read("elan-eaf/DVA13U.eaf"));
        const SpeakerMap speakers{{"kijkrichting spreker2 [v] (TIE3)", {"A", SpeakerRole::Stream::Gaze}}};
        const GazeStream gaze = *read("elan-eaf/DVA13U.eaf", speakers).participants.at(0).gaze;
        QCOMPARE(spanOf(gaze.tracked), (Interval{10ms, 899'959ms}));
        QCOMPARE(gaze.objects.at(0).object, "g");
        QCOMPARE(gaze.objects[0].spans.size(), 74U);
        QCOMPARE(std::lround(100 * toSeconds(gaze.objects[0].spans.length())), 79'484);
        QCOMPARE(gaze.objects.at(1).spans.size(), 73U);
    }

    void readsTextGrids() {
        const Recording talk =
            read("praat-textgrid/BOL_CCBA_Botellita.TextGrid", {{"A", {"A"}}, {"B", {"B"}}}, "");
        const IntervalSet& first = talk.participants.at(0).speech->segments;
        QCOMPARE(spanOf(first), (Interval{2'092'830us, 4'683'260us}));
        QCOMPARE(std::chrono::round<std::chrono::milliseconds>(first.length()), 2126ms);
        QCOMPARE(
            std::chrono::round<std::chrono::milliseconds>(talk.participants.at(1).speech->segments.length()),
            1881ms);

        const QString wind = "praat-textgrid/the_north_wind_and_the_sun.short.utf16.TextGrid";
        QVERIFY_THROWS_EXCEPTION(UnmappedSpeakers, read(wind, {}, ""));
        const Recording phonemes = read(wind, {{"phonemes", {"A"}}});
        QCOMPARE(spanOf(phonemes.participants.at(0).speech->segments).start, Time(68'350us));
        QVERIFY(problemWith(phonemes.problems, "syllable nuclei").line > 0);
    }

    void readsAudacityLabels() {
        const SpeakerMap asGaze{{"A/file", {"A", SpeakerRole::Stream::Gaze}}};
        QVERIFY_THROWS_EXCEPTION(UnmappedSpeakers, read("audacity-labels/spinetail.txt"));
        const GazeStream spinetail = *read("audacity-labels/spinetail.txt", asGaze).participants.at(0).gaze;
        QCOMPARE(spanOf(spinetail.tracked), (Interval{101'385us, 19'465'889us}));
        QCOMPARE(spinetail.objects.at(0).spans.size(), 14U);
        QCOMPARE(spinetail.objects.at(1).spans.size(), 4U);

        const QString song = "audacity-labels/405_marron1_June_14_2016_69640887.audacity.txt";
        const GazeStream labels = *read(song, asGaze).participants.at(0).gaze;
        QCOMPARE(labels.objects.size(), 20U);
        QCOMPARE(spanOf(labels.tracked), (Interval{0s, 29'101'334us}));
        QCOMPARE(problemWith(read(song, {{"file", {"A"}}}).problems, "no speech: 25").line, 1);
    }
};

MURMR_TEST(VendorLogsTest)

} // namespace murmr::test

#include "vendor_logs_test.moc"
