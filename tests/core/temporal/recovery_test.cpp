#include "tests/core/temporal/planted/planted_study.h"
#include "tests/support/runner.h"

namespace murmr {

class RecoveryTest : public QObject {
    Q_OBJECT

    static void addBoth(const char* name, SimulationOptions options, int sessions) {
        options.duration = 24min;
        QTest::addRow("demo, %s", name) << test::simulatedStudy(options, sessions) << options.modes;
        QTest::addRow("dice, %s", name) << test::diceStudy(options, sessions) << options.modes;
    }

private Q_SLOTS:
    void findsThePlantedModesAndTheirNumber_data() {
        QTest::addColumn<test::PlantedStudy>("study");
        QTest::addColumn<int>("modes");
        addBoth("two modes in pairs", {.people = 2, .modes = 2}, 8);
        addBoth("seven modes", {.modes = 7}, 6);
        addBoth("a rare mode and lost tracking", {.hasRareMode = true, .trackingLoss = 0.2}, 8);
        addBoth("eight people without speech", {.people = 8, .hasSpeech = false}, 2);

        addBoth("rhythm only", {.modes = 3, .differOnlyInRhythm = true}, 3);
    }

    void findsThePlantedModesAndTheirNumber() {
        QFETCH(test::PlantedStudy, study);
        QFETCH(int, modes);
        const Patterns patterns = findPatterns(study.sessions, {}, Job());
        // Among seven modes drawn by chance, two can be too alike to tell apart.
        QCOMPARE_LE(std::abs(std::ssize(patterns.clusters) - modes), modes == 7 ? 1 : 0);
        QCOMPARE_GE(test::recovery(study, patterns.windows), 0.85);
        QVERIFY(!patterns.quality.isWeak);
    }

    void recoversAGivenNumber() {
        const auto study = test::simulatedStudy({.duration = 20min}, 4);
        QCOMPARE_GE(test::recovery(study, findPatterns(study.sessions, {.clusters = 4}, Job()).windows),
                    0.95);
    }

    void tellsApartGroupsThatEachKeepToOneMode() {
        const auto study = test::diceStudy({.duration = 20min, .modes = 3}, 6, {.keepsToOneMode = true});
        QCOMPARE_GE(test::recovery(study, findPatterns(study.sessions, {}, Job()).windows), 0.9);
    }

    void findsThePairsThatASplitParts() {
        for (const auto parting :
             {test::DiceOptions::Parting::Halves, test::DiceOptions::Parting::OneLeftOut}) {
            const auto study = test::diceStudy({.duration = 32min, .modes = 2}, 6, {.parting = parting});
            QCOMPARE_GE(
                test::windowOutcomes(study, findPatterns(study.sessions, {}, Job()).windows).leastRecall(),
                0.95);
        }
    }

    void followsShortPhasesToTheSecond() {
        const auto study =
            test::diceStudy({.duration = 20min}, 4, {.shortestPhase = 25s, .longestPhase = 60s});
        const Patterns patterns = findPatterns(study.sessions, {}, Job());
        QCOMPARE_GE(test::secondOutcomes(study, patterns.episodes).adjustedRandIndex(), 0.8);
        QCOMPARE_GE(test::secondOutcomes(study, patterns.episodes, true).adjustedRandIndex(), 0.8);
    }

    void recoversModesThatOverlapWithoutAChannel() {
        // From single windows, even a classifier that is told the modes reaches only about 0.8 on these.
        for (SimulationOptions options :
             {SimulationOptions{.hasGaze = false}, SimulationOptions{.hasPose = false}}) {
            options.duration = 32min;
            options.seed = 71;
            const auto study = test::diceStudy(options, 6);
            const Patterns patterns = findPatterns(study.sessions, {}, Job());
            QCOMPARE_GE(test::recovery(study, patterns.windows), 0.9);
            QVERIFY(!patterns.quality.isWeak);
        }
    }

    void findsSharedModesBehindWhatLastsInEachPair() {
        // In both of these modes, where two people happen to stand lasts better than the mode does.
        const auto study = test::diceStudy({.seed = 102, .duration = 32min, .modes = 2}, 6);
        QCOMPARE_GE(test::recovery(study, findPatterns(study.sessions, {}, Job()).windows), 0.85);
    }

    void missingDataFormsNoPattern() {
        auto study = test::simulatedStudy({.duration = 20min}, 3);
        study.add(simulateSession({.duration = 20min, .hasGaze = false}, 3));
        study.add(simulateSession({.duration = 20min, .hasPose = false}, 4));
        SimulatedSession oneMute = simulateSession({.duration = 20min}, 5);
        oneMute.recording.participants[0].speech.reset();
        study.add(oneMute);
        const Patterns patterns = findPatterns(study.sessions, {}, Job());
        QCOMPARE(patterns.clusters.size(), 4U);
        QCOMPARE_GE(test::recovery(study, patterns.windows), 0.85);
    }

    void callsNoiseAndRandomWalksWeakWhateverIsAskedFor() {
        const SimulationOptions noise{.duration = 20min, .modes = 1};
        for (const auto& study : {test::simulatedStudy(noise, 3), test::diceStudy(noise, 3),
                                  test::diceStudy(noise, 3, {.wanders = true})}) {
            for (const Settings& settings :
                 {Settings(), Settings{.clusters = 4}, Settings{.clusters = 4, .method = Method::Paper}}) {
                const Patterns patterns = findPatterns(study.sessions, settings, Job());
                QVERIFY(patterns.quality.isWeak);
                QCOMPARE(std::ranges::count_if(patterns.clusters, &Pattern::windowCount),
                         settings.clusters.value_or(2));
                QCOMPARE(patterns.phases.size(), 1U);
            }
        }
    }
};

MURMR_TEST(RecoveryTest)

} // namespace murmr

#include "recovery_test.moc"
