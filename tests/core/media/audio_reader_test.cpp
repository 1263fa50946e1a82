#include "core/media/audio_reader.h"
#include "core/media/probe.h"
#include "tests/core/media/clips.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <QTemporaryDir>
#include <QtEndian>

namespace murmr {

class AudioReaderTest : public QObject {
    Q_OBJECT

    static constexpr int rate = 8000;

    /// Whether the beeps in the rest of the sound start at these times, to within 4 ms.
    static bool beepsAt(AudioReader& reader, const std::vector<Time>& expected) {
        std::vector<float> samples(20 * rate);
        samples.resize(reader.read(samples));
        std::vector<Time> starts;
        for (int index = 0; index < std::ssize(samples); ++index) {
            const Time time = Time(1s) * index / rate;
            if (std::abs(samples[index]) > 0.2F && (starts.empty() || time > starts.back() + 200ms)) {
                starts.push_back(time);
            }
        }
        return std::ranges::equal(starts, expected,
                                  [](Time a, Time b) { return std::chrono::abs(a - b) < 4ms; });
    }

    QTemporaryDir m_folder;
    QString m_beeps = m_folder.filePath("beeps.wav");

private Q_SLOTS:
    void initTestCase() { test::writeBeeps(m_beeps, 4); }

    void keepsTimeInAnyFormat_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("options");
        QTest::newRow("24-bit stereo") << "a.wav" << "-ac 2 -ar 44100 -c:a pcm_s24le";
        QTest::newRow("FLAC") << "a.flac" << "-ar 16000";
        QTest::newRow("MP3") << "a.mp3" << "-q:a 4";
        QTest::newRow("AAC") << "a.m4a" << "-ac 2";
        QTest::newRow("Opus") << "a.opus" << "-b:a 64k";
        QTest::newRow("Vorbis") << "a.ogg" << "-q:a 4";
        QTest::newRow("nine channels") << "b.wav" << "-filter_complex asplit=9,amerge=9";
    }

    void keepsTimeInAnyFormat() {
        QFETCH(QString, name);
        QFETCH(QString, options);
        const QString path = m_folder.filePath(name);
        QVERIFY(test::runFfmpeg(QStringList{"-i", m_beeps} + options.split(' ') + QStringList{path}));
        const MediaInfo info = probeMedia(path);
        QVERIFY(info.hasSound && !info.hasPicture && info.problems.empty());
        QVERIFY(std::chrono::abs(info.duration - 4s) < 50ms);
        AudioReader reader(path, rate);
        QVERIFY(beepsAt(reader, {0s, 1s, 2s, 3s}));
        reader.seek(1700ms);
        QVERIFY(beepsAt(reader, {300ms, 1300ms}));
        reader.seek(200ms);
        QVERIFY(beepsAt(reader, {800ms, 1800ms, 2800ms}));
    }

    void sharesTheVideosTime() {
        const QString video = m_folder.filePath("video.mp4");
        test::writeBeeps(video, 10);
        AudioReader own(video, rate);
        own.seek(7500ms);
        QVERIFY(beepsAt(own, {500ms, 1500ms}));

        const QString late = m_folder.filePath("late.mkv");
        QVERIFY(test::runFfmpeg({"-i", video, "-itsoffset", "1.25", "-i", m_beeps, "-map", "0:v", "-map",
                                 "1:a", "-c", "copy", "-output_ts_offset", "9", late}));
        AudioReader reader(late, rate);
        QVERIFY(beepsAt(reader, {1250ms, 2250ms, 3250ms, 4250ms}));
        QVERIFY(std::chrono::abs(probeMedia(late).duration - 10s) < 5ms);
        QVERIFY(probeMedia(late).problems.empty());
    }

    void fillsADropoutWithSilence() {
        const QString path = m_folder.filePath("dropout.mka");
        QVERIFY(test::runFfmpeg(
            {"-i", m_beeps, "-af", "aselect='not(between(t,0.5,1.5))'", "-c:a", "pcm_s16le", path}));
        AudioReader reader(path, rate);
        QVERIFY(beepsAt(reader, {0s, 2s, 3s}));
    }

    void keepsAllOfAnUnfinishedWav_data() {
        QTest::addColumn<quint32>("statedSize");
        QTest::newRow("zero") << 0U;
        QTest::newRow("stale") << 100'000U;
        QTest::newRow("too long") << 900'000U;
        QTest::newRow("largest") << 0xffffffffU;
    }

    void keepsAllOfAnUnfinishedWav() {
        QFETCH(quint32, statedSize);
        QByteArray bytes = test::readFile(m_beeps);
        qToLittleEndian(statedSize, bytes.data() + bytes.indexOf("data") + 4);
        const QString path = m_folder.filePath("unfinished.wav");
        test::writeFile(path, bytes);
        const MediaInfo info = probeMedia(path);
        QCOMPARE(info.duration, 4s);
        QCOMPARE(info.problems.size(), 1);
        AudioReader reader(path, rate);
        QVERIFY(beepsAt(reader, {0s, 1s, 2s, 3s}));
    }

    void doesNotPlayMetadataAfterTheSound() {
        const QString path = m_folder.filePath("tagged.wav");
        test::writeFile(path, test::readFile(m_beeps) + "note" + QByteArray::fromHex("00100000") +
                                  QByteArray(4096, 'x'));
        QVERIFY(probeMedia(path).problems.empty());
        AudioReader reader(path, rate);
        QVERIFY(beepsAt(reader, {0s, 1s, 2s, 3s}));
    }
};

MURMR_TEST(AudioReaderTest)

} // namespace murmr

#include "audio_reader_test.moc"
