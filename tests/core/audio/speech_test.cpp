#include "core/audio/microphones.h"
#include "core/media/media_writer.h"
#include "tests/core/audio/mixture.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <QTemporaryDir>

namespace murmr {

class SpeechTest : public QObject {
    Q_OBJECT

    test::Mixture analysed(const test::ConversationOptions& talk, const test::Acoustics& acoustics) {
        test::Mixture mixture = test::mixMicrophones(m_folder.path(), talk, acoustics);
        analyseMicrophones(mixture.recording, {}, Job());
        return mixture;
    }

    QTemporaryDir m_folder;

    MediaFile constantSound(int samples, float level) const {
        const QString path = m_folder.filePath(QString("silent-%1.wav").arg(samples));
        MediaWriter writer(path, {.sampleRate = 8000});
        writer.addSound(std::vector<float>(samples, level));
        writer.finish();
        return {path, 125us * samples, false, true};
    }

private Q_SLOTS:
    void findsSyntheticVoices_data() {
        QTest::addColumn<test::ConversationOptions>("talk");
        QTest::addColumn<test::Acoustics>("acoustics");
        using Talk = test::ConversationOptions;
        using test::Acoustics;
        QTest::newRow("loud bleed") << Talk{.seed = 1}
                                    << Acoustics{.leastBleed = -7, .reverberationSeconds = 0.3};
        QTest::newRow("faint bleed") << Talk{.seed = 2} << Acoustics{.mostBleed = -20, .noise = -25};
        QTest::newRow("overlap") << Talk{.seed = 3, .overlap = 0.5} << Acoustics{.gainSpread = 15};
        QTest::newRow("one is silent") << Talk{.seed = 4, .turnsOfFirst = 0} << Acoustics{};
        QTest::newRow("one of two is silent")
            << Talk{.seed = 5, .people = 2, .turnsOfFirst = 0} << Acoustics{};
        QTest::newRow("one speaks once") << Talk{.seed = 6, .turnsOfFirst = 1} << Acoustics{};
        QTest::newRow("twenty") << Talk{.seed = 7, .people = 20} << Acoustics{};
        QTest::newRow("alone") << Talk{.seed = 8, .people = 2}
                               << Acoustics{.mostBleed = -20, .microphones = 1};
        QTest::newRow("other rates and lengths")
            << Talk{.seed = 9, .people = 3}
            << Acoustics{.latestStart = 30s, .earliestStop = 30s, .sampleRates = {8000, 44'100, 48'000}};
    }

    void findsSyntheticVoices() {
        QFETCH(test::ConversationOptions, talk);
        QFETCH(test::Acoustics, acoustics);
        QCOMPARE_LE(test::speechError(analysed(talk, acoustics)), 0.03);
    }

    void findsRecordedVoicesInFourUnsynchronisedFiles() {
        MURMR_NEED_SHARED()
        const test::Mixture mixture =
            analysed({.seed = 10, .duration = 5min, .voicesFolder = test::sharedPath("data/voices")},
                     {.latestStart = 20s, .largestDriftPpm = 150});
        QCOMPARE_LE(test::speechError(mixture), 0.03);
        QCOMPARE_LE(test::clockError(mixture), 20ms);
        QVERIFY(mixture.recording.problems.empty());
    }

    void setsATalkerWithoutAMicrophoneAsideAndSaysSo() {
        for (const std::uint64_t seed : {12, 14}) {
            const test::Mixture mixture = analysed({.seed = seed, .people = 3}, {.microphones = 2});
            QCOMPARE_LE(test::speechError(mixture), 0.15);
            QVERIFY(mixture.recording.problems.at(0).what.text().contains("without a microphone"));
        }
    }

    void keepsATableAndPrefersTheSoundFile() {
        test::Mixture mixture =
            test::mixMicrophones(m_folder.path(), {.seed = 11, .people = 3, .duration = 1min}, {});
        std::vector<Participant>& people = mixture.recording.participants;
        const SpeechStream table{mixture.speech[0]};
        people[0].speech = table;
        MediaFile video = people[2].media[0];
        video.hasPicture = true;
        people[1].media.insert(people[1].media.begin(), video);
        people[2].media = {video};
        people.push_back({"D"});
        analyseMicrophones(mixture.recording, {}, Job());
        QVERIFY(people[0].speech == table && !people[3].speech);
        QVERIFY(mixture.recording.problems.at(0).what.text().contains("3 of 4"));
        QCOMPARE(people[1].speech->microphone, 1);
        QCOMPARE(people[2].speech->microphone, 0);
        QCOMPARE_LE(test::speechError(mixture), 0.03);
    }

    void namesThePartOfASplitRecordingThatGivesNoSpeech() {
        Recording recording{
            .participants = {{.media = {constantSound(8000, 0.01F), constantSound(16'000, 0.01F)}}}};
        analyseMicrophones(recording, {}, Job());
        QCOMPARE(recording.participants[0].speech->microphone, 1);
        QVERIFY(recording.problems.at(0).what.text().contains("a longer file"));
        QCOMPARE(recording.problems[0].file, recording.participants[0].media[0].path);
    }

    void tellsAMutedMicrophoneFromAQuietOne() {
        Recording recording;
        for (const int samples : {1, 300, 80'000, 80'001}) {
            recording.participants.push_back(
                {.media = {constantSound(samples, samples == 80'000 ? 0.0F : 0.01F)}});
        }
        analyseMicrophones(recording, {}, Job());
        for (const Participant& person : recording.participants) {
            QCOMPARE(person.speech.has_value(), person.media[0].duration != 10s);
            QVERIFY(person.speech.value_or(SpeechStream()).segments.isEmpty());
            QCOMPARE(person.media[0].clockMethod, ClockMethod::None);
        }
    }

    void stopsWhenAsked() {
        test::Mixture mixture = test::mixMicrophones(m_folder.path(), {.duration = 20s}, {});
        std::stop_source stop;
        const Job job(stop.get_token(), [&](Stage, double) { stop.request_stop(); });
        QVERIFY_THROWS_EXCEPTION(Cancelled, analyseMicrophones(mixture.recording, {}, job));
    }
};

MURMR_TEST(SpeechTest)

} // namespace murmr

#include "speech_test.moc"
