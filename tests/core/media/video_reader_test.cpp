#include "core/media/video_reader.h"
#include "tests/core/media/clips.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <QTemporaryDir>

#include <random>

namespace murmr {

class VideoReaderTest : public QObject {
    Q_OBJECT

    static constexpr int frameCount = 120;

    static std::vector<Time> frameTimes(bool isVariable) {
        std::vector<Time> times{0ms};
        for (int frame = 1; frame <= frameCount; ++frame) {
            times.push_back(isVariable ? times.back() + 20ms * (1 + frame * frame % 7)
                                       : Time(1001s) * frame / 30'000);
        }
        return times;
    }

    QString encoded(const std::vector<Time>& times, const QString& name, const QString& options) {
        const QString source = m_folder.filePath("source.mp4");
        test::writeNumberedVideo(source, times);
        const QString common =
            "-fps_mode passthrough -enc_time_base 1/30000 -g 24 -sc_threshold 0 -bf 3 -b_strategy 0 ";
        const QString path = m_folder.filePath(name);
        return test::runFfmpeg(QStringList{"-i", source} + (common + options).split(' ') + QStringList{path})
                   ? path
                   : QString();
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void showsTheFrameAtATime_data() {
        QTest::addColumn<bool>("isVariable");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("options");
        QTest::newRow("29.97 with B-frames") << false << "a.mp4" << "-c:v libx264";
        QTest::newRow("variable rate") << true << "b.mp4" << "-c:v libx264";
        QTest::newRow("open groups") << false << "c.mp4" << "-c:v libx264 -x264-params open-gop=1";
        QTest::newRow("late start") << true << "d.mp4" << "-c:v libx264 -output_ts_offset 7.5";
        QTest::newRow("fragments") << true << "e.mp4" << "-c:v libx264 -movflags frag_keyframe+empty_moov";
        QTest::newRow("Matroska") << true << "f.mkv" << "-c:v libx264 -output_ts_offset 3";
        QTest::newRow("transport stream") << false << "g.ts" << "-c:v libx264";
        QTest::newRow("MPEG-4") << false << "h.mov" << "-c:v mpeg4";
        QTest::newRow("program stream") << false << "i.mpg" << "-c:v mpeg2video -enc_time_base 1001/30000";
    }

    void showsTheFrameAtATime() {
        QFETCH(bool, isVariable);
        QFETCH(QString, name);
        QFETCH(QString, options);
        const std::vector<Time> times = frameTimes(isVariable);
        VideoReader reader(encoded(times, name, options));
        for (int frame = 0; frame < frameCount; ++frame) {
            QCOMPARE(test::numberShownIn(reader.frameAt(times[frame] + 1ms).image), frame);
        }
        std::mt19937 random(static_cast<unsigned>(name.front().unicode()));
        for (int jump = 0; jump < 40; ++jump) {
            const int frame = std::uniform_int_distribution(1, frameCount - 1)(random);
            const VideoFrame shown = reader.frameAt(times[frame + 1] - 1ms);
            QCOMPARE(test::numberShownIn(shown.image), frame);
            QVERIFY(std::chrono::abs(shown.time - times[frame]) < 1ms);
            const Time before = reader.frameTimes().at(frame - 1);
            QCOMPARE(test::numberShownIn(reader.frameAt(before).image), frame - 1);
            QCOMPARE(reader.frameTimes().at(frame), shown.time);
            QVERIFY(!shown.isDamaged);
            QCOMPARE(test::numberShownIn(reader.frameAt(shown.time).image), frame);
        }
        QCOMPARE(test::numberShownIn(reader.frameAt(1h).image), frameCount - 1);
        QCOMPARE(test::numberShownIn(reader.frameAt(-1s).image), 0);
        QCOMPARE(std::ssize(reader.frameTimes()), frameCount);
    }

    void hidesWhatAnEditListCuts() {
        const QString cut = m_folder.filePath("cut.mp4");
        QVERIFY(
            test::runFfmpeg({"-ss", "1.001", "-i", encoded(frameTimes(false), "whole.mp4", "-c:v libx264"),
                             "-c", "copy", cut}));
        VideoReader reader(cut);
        QCOMPARE(test::numberShownIn(reader.frameAt(1010ms).image), 60);
        QCOMPARE(test::numberShownIn(reader.frameAt(0s).image), 30);
        QCOMPARE(std::ssize(reader.frameTimes()), frameCount - 30);
    }

    void turnsThePictureUpright() {
        const QString path = encoded(frameTimes(false), "turned.mp4", "-c:v libx264");
        QByteArray bytes = test::readFile(path);
        // The track header's matrix, for a quarter turn clockwise.
        const QByteArray matrix = QByteArray::fromHex("00000000 00010000 00000000 ffff0000 00000000");
        test::writeFile(path, bytes.replace(bytes.lastIndexOf("tkhd") + 44, matrix.size(), matrix));
        VideoReader reader(path);
        QCOMPARE(reader.size(), QSize(64, 128));
        const QImage image = reader.frameAt(110ms, {50, 50}).image;
        QCOMPARE(image.size(), QSize(25, 50));
        QCOMPARE(test::numberShownIn(image.transformed(QTransform().rotate(-90))), 3);
    }

    void makesPixelsSquare() {
        QCOMPARE(VideoReader(encoded(frameTimes(false), "wide.mp4", "-vf setsar=3/2")).size(),
                 QSize(192, 64));
    }

    void givesWhatADamagedFileHolds() {
        const QString path = encoded(frameTimes(false), "damaged.mp4", "-c:v libx264 -movflags faststart");
        QByteArray bytes = test::readFile(path);
        const qsizetype frames = bytes.size() - bytes.indexOf("mdat");
        bytes.replace(bytes.size() - frames * 6 / 10, 200, QByteArray(200, 'x'));
        test::writeFile(path, bytes.chopped(frames / 10));
        VideoReader reader(path);
        QVERIFY(reader.span().end < 3900ms);
        bool saysSo = false;
        for (Time time{}; time < 5s; time += 30ms) {
            QVERIFY(!reader.frameAt(time).image.isNull());
            saysSo = saysSo || (time < 3s && reader.frameAt(time).isDamaged);
        }
        QVERIFY(saysSo && !reader.frameAt(110ms).isDamaged && !reader.frameAt(2680ms).isDamaged);
        QCOMPARE(test::numberShownIn(reader.frameAt(110ms).image), 3);
        QCOMPARE(test::numberShownIn(reader.frameAt(2680ms).image), 80);
    }

    void refusesSoundAlone() {
        const QString path = m_folder.filePath("sound.wav");
        test::writeBeeps(path, 1);
        QCOMPARE(test::refusalOf([&] { VideoReader{path}; }).value().file, path);
    }
};

MURMR_TEST(VideoReaderTest)

} // namespace murmr

#include "video_reader_test.moc"
