#include "core/audio/microphones.h"
#include "core/base/parallel.h"
#include "core/media/audio_reader.h"
#include "core/media/media_writer.h"
#include "tests/core/audio/mixture.h"
#include "tests/support/runner.h"

#include <QTemporaryDir>

namespace murmr {

class ClocksTest : public QObject {
    Q_OBJECT

    /// Replaces a person's sound by these parts of it, one after the other.
    static void splice(Participant& person, const std::vector<Interval>& parts) {
        MediaFile& media = person.media[0];
        AudioReader reader(media.path, test::mixRate);
        MediaWriter writer(media.path += ".wav", {.sampleRate = test::mixRate});
        media.duration = {};
        for (const Interval part : parts) {
            test::Samples samples(part.length() * test::mixRate / 1s);
            reader.seek(part.start);
            reader.read(samples);
            writer.addSound(samples);
            media.duration += part.length();
        }
        writer.finish();
    }

    static bool isNear(Time time, Time expected) { return std::chrono::abs(time - expected) < 20ms; }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void findsOffsetsAndDrifts() {
        test::Mixture mixture = test::mixMicrophones(m_folder.path(), {.seed = 1, .duration = 10min},
                                                     {.latestStart = 5min, .largestDriftPpm = 150});
        analyseMicrophones(mixture.recording, {}, Job());
        QCOMPARE_LE(test::clockError(mixture), 20ms);
        const auto earliest =
            std::ranges::min_element(mixture.clocks, {}, &Clock::offset) - mixture.clocks.begin();
        QCOMPARE(mixture.recording.participants[earliest].media[0].clock, Clock());
    }

    void leavesFilesInStepExactly() {
        test::Mixture mixture = test::mixMicrophones(m_folder.path(), {.seed = 2, .duration = 30s}, {});
        analyseMicrophones(mixture.recording, {}, Job());
        for (const Participant& person : mixture.recording.participants) {
            QVERIFY(person.media[0].clock == Clock() && person.media[0].clockMethod == ClockMethod::Sound);
        }
        QVERIFY(mixture.recording.problems.empty());
    }

    void linksFilesThroughAThird() {
        Recording recording =
            test::mixMicrophones(m_folder.path(), {.seed = 3, .people = 3, .duration = 7min}, {}).recording;
        splice(recording.participants[0], {{0s, 270s}});
        splice(recording.participants[1], {{300s, 420s}});
        splice(recording.participants[2], {{210s, 360s}});
        analyseMicrophones(recording, {}, Job());
        QCOMPARE_LT(std::abs(toSeconds(recording.participants[1].media[0].clock.offset) - 300), 0.02);
    }

    void placesFilesRelativeToAManualClock() {
        Recording recording =
            test::mixMicrophones(m_folder.path(), {.seed = 4, .people = 2, .duration = 1min}, {}).recording;
        splice(recording.participants[1], {{7s, 60s}});
        const Clock manual{1'700'000'000s, 40};
        Adjustments adjustments;
        adjustments.people["B"].mediaClocks["B.wav.wav"] = manual;
        analyseMicrophones(recording, adjustments, Job());
        const MediaFile& set = recording.participants[1].media[0];
        QVERIFY(set.clock == manual && set.clockMethod == ClockMethod::Manual);
        QVERIFY(isNear(recording.participants[0].media[0].clock.offset, manual.offset - 7s));
    }

    void leavesAnUnrelatedFileWithANote() {
        const QTemporaryDir elsewhere;
        test::Mixture mixture = test::mixMicrophones(
            m_folder.path(), {.seed = 5, .people = 3, .duration = 1min}, {.latestStart = 10s});
        std::vector<Participant>& people = mixture.recording.participants;
        people.push_back(test::mixMicrophones(elsewhere.path(), {.seed = 6}, {.microphones = 1})
                             .recording.participants[0]);
        analyseMicrophones(mixture.recording, {}, Job());
        QCOMPARE_LE(test::clockError(mixture), 20ms);
        QVERIFY(people[3].media[0].clock == Clock() && people[3].media[0].clockMethod == ClockMethod::None);
        QCOMPARE(mixture.recording.problems.at(0).file, people[3].media[0].path);
    }

    void isNotMisledByOneSharedPassage() {
        Recording recording =
            test::mixMicrophones(m_folder.path(), {.seed = 7, .people = 2, .duration = 3min}, {}).recording;
        splice(recording.participants[0], {{0s, 90s}});
        splice(recording.participants[1], {{90s, 120s}, {40s, 55s}, {120s, 165s}});
        analyseMicrophones(recording, {}, Job());
        QCOMPARE(recording.participants[1].media[0].clockMethod, ClockMethod::None);
    }

    void doesNotGuessAmongRepeats() {
        Recording recording =
            test::mixMicrophones(m_folder.path(), {.seed = 8, .people = 2, .duration = 20s}, {}).recording;
        splice(recording.participants[0], std::vector<Interval>(8, {0s, 15s}));
        splice(recording.participants[1], {{4s, 15s}, {0s, 15s}, {0s, 15s}, {0s, 15s}});
        analyseMicrophones(recording, {}, Job());
        QCOMPARE(recording.participants[1].media[0].clockMethod, ClockMethod::None);
    }

    void saysWhenARecordingWasPaused() {
        Recording recording =
            test::mixMicrophones(m_folder.path(), {.seed = 9, .people = 3, .duration = 3min}, {}).recording;
        splice(recording.participants[1], {{5s, 110s}, {120s, 180s}});
        analyseMicrophones(recording, {}, Job());
        QVERIFY(isNear(recording.participants[1].media[0].clock.offset, 5s));
        QCOMPARE(recording.problems.size(), 1);
        QCOMPARE(recording.problems[0].participant, "B");
    }

    void givesOneResultOnAnyNumberOfThreads() {
        Recording shared =
            test::mixMicrophones(m_folder.path(), {.seed = 10}, {.latestStart = 20s}).recording;
        Recording single = shared;
        analyseMicrophones(shared, {}, Job());
        const ThreadLimit oneThread(1);
        analyseMicrophones(single, {}, Job());
        QVERIFY(std::ranges::equal(shared.participants, single.participants,
                                   [](const Participant& a, const Participant& b) {
                                       return a.speech == b.speech && a.media == b.media;
                                   }));
    }
};

MURMR_TEST(ClocksTest)

} // namespace murmr

#include "clocks_test.moc"
