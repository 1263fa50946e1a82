#include "core/media/media_writer.h"
#include "core/media/sound_stream.h"
#include "tests/support/runner.h"
#include "widgets/video/sound_output.h"

#include <QTemporaryDir>

#include <mutex>
#include <numbers>

namespace murmr::test {

/// On a file whose pitch tells the time: 400 Hz in its first second, and 100 Hz more in each that follows.
class SoundTest : public QObject {
    Q_OBJECT

    static constexpr int seconds = 12;

    struct Tape {
        std::mutex mutex;
        std::vector<float> samples;
        int openings = 0;
    };

    /// Fills the tape with a second of sound whenever it has been emptied.
    class Recorder : public SoundDevice {
    public:
        explicit Recorder(Tape& tape) : m_tape(tape) {}
        std::size_t room() const override {
            const std::scoped_lock lock(m_tape.mutex);
            return playbackRate - m_tape.samples.size();
        }
        Time delay() const override { return 0s; }
        void write(std::span<const float> samples) override {
            const std::scoped_lock lock(m_tape.mutex);
            m_tape.samples.insert(m_tape.samples.end(), samples.begin(), samples.end());
        }
        bool hasFailed() const override { return false; }

    private:
        Tape& m_tape;
    };

    QTemporaryDir m_folder;

    MediaFile scale(Clock clock = {}) const {
        return {m_folder.filePath("scale.wav"), atSecond(seconds), false, true, clock};
    }

    /// By the rises through zero in 50 ms around `time`. 0 for silence.
    static double hertzAt(const std::vector<float>& samples, Time time) {
        std::vector<std::int64_t> rises;
        for (auto index = SoundTrack::sampleAt(time - 25ms); index < SoundTrack::sampleAt(time + 25ms);
             ++index) {
            if (samples.at(index) < 0 && samples.at(index + 1) >= 0) {
                rises.push_back(index);
            }
        }
        return rises.size() < 2 ? 0
                                : static_cast<double>(rises.size() - 1) /
                                      toSeconds(SoundTrack::timeOf(rises.back() - rises.front()));
    }

    /// The second of the file that is heard, or −1 for silence or a pitch that is more than 2% off.
    static int secondAt(const std::vector<float>& samples, Time time) {
        const double hertz = hertzAt(samples, time);
        const int step = qRound(hertz / 100);
        return step > 0 && std::abs(hertz / (100 * step) - 1) < 0.02 ? step - 4 : -1;
    }

    static std::vector<float> listen(SoundStream& stream, const Timebase& timebase, Time length) {
        stream.follow(timebase, timebase.since);
        std::vector<float> samples(SoundTrack::sampleAt(length));
        for (std::span rest(samples); !rest.empty();
             rest = rest.subspan(std::min<std::size_t>(777, rest.size()))) {
            stream.read(rest.first(std::min<std::size_t>(777, rest.size())));
        }
        return samples;
    }

private Q_SLOTS:
    void initTestCase() {
        MediaWriter writer(scale().path, {.sampleRate = 16'000});
        std::vector<float> second(16'000);
        for (int index = 0; index < seconds; ++index) {
            for (int sample = 0; float& value : second) {
                value = static_cast<float>(
                    0.5 * std::sin(2 * std::numbers::pi * (400 + 100 * index) * sample++ / 16'000));
            }
            writer.addSound(second);
        }
        writer.finish();
    }

    void keepsPitchAndPlaceAtEverySpeed() {
        SoundStream stream({scale()});
        for (const double speed : {0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0}) {
            const std::vector<float> heard =
                listen(stream, {2500ms, speed, {0s, 12s}}, fromSeconds(7 / speed));
            // The pieces that it is stretched by last up to 55 ms, and hertzAt() hears 25 ms ahead.
            const Time margin = fromSeconds(0.055 / std::min(speed, 1.0)) + 25ms;
            for (int second = 3; second < 9; ++second) {
                const Time change = fromSeconds((second - 2.5) / speed);
                QCOMPARE(secondAt(heard, change - margin), second - 1);
                QCOMPARE(secondAt(heard, change + margin), second);
            }
        }
    }

    void goesAroundTheLoop() {
        SoundStream stream({scale()});
        for (const double speed : {1.0, 2.0}) {
            const std::vector<float> heard =
                listen(stream, {5500ms, speed, {4s, 6s}, true}, fromSeconds(21 / speed));
            const Time tenthWrap = fromSeconds(18.5 / speed);
            QCOMPARE(secondAt(heard, tenthWrap - 70ms), 5);
            QCOMPARE(secondAt(heard, tenthWrap + 70ms), 4);
        }
    }

    void followsTheFilesClock() {
        SoundStream stream({scale({2s, 10'000})});
        const std::vector<float> heard = listen(stream, {0s, 1, {0s, 20s}}, 15s);
        QCOMPARE(hertzAt(heard, 1970ms), 0);
        QCOMPARE(secondAt(heard, 2030ms), 0);
        QCOMPARE(secondAt(heard, 12'070ms), 9);
        QCOMPARE(secondAt(heard, 12'130ms), 10);
        QCOMPARE(hertzAt(heard, 14'150ms), 0);
    }

    void takesAnotherFileForOneThatIsMissing() {
        SoundStream stream({{m_folder.filePath("gone.wav"), 12s, false, true}, scale()});
        QCOMPARE(secondAt(listen(stream, {7s, 1, {0s, 12s}}, 1s), 500ms), 7);
        QCOMPARE(stream.failure().value().file, m_folder.filePath("gone.wav"));
    }

    void opensTheDeviceLateAndFollowsSeeks() {
        Tape tape;
        SoundOutput output([&] {
            const std::scoped_lock lock(tape.mutex);
            ++tape.openings;
            return std::make_unique<Recorder>(tape);
        });
        const auto secondOnTape = [&] {
            const std::scoped_lock lock(tape.mutex);
            return tape.samples.empty() ? -1 : secondAt(std::exchange(tape.samples, {}), 100ms);
        };
        output.setFiles({scale()});
        output.follow({3s});
        QTest::qWait(50);
        QCOMPARE(tape.openings, 0);
        for (const int second : {3, 9, 1}) {
            output.follow({atSecond(second), 1, {atSecond(second), atSecond(second + 1)}, true});
            QVERIFY(QTest::qWaitFor([&] { return secondOnTape() == second; }));
        }
        QCOMPARE(tape.openings, 1);
        QCOMPARE(output.trouble(), SoundOutput::Trouble());

        output.setFiles({{m_folder.filePath("gone.wav"), 12s, false, true}});
        QVERIFY(QTest::qWaitFor([&] { return secondOnTape() == -1 && output.trouble().isMissing; }));
    }

    void saysThatThereIsNoDevice() {
        SoundOutput output([] { return nullptr; });
        output.setFiles({scale()});
        output.follow({0s, 1, {0s, 12s}});
        QTRY_VERIFY(output.trouble().lacksDevice);
    }
};

MURMR_TEST(SoundTest)

} // namespace murmr::test

#include "sound_test.moc"
