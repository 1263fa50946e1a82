#include "core/media/media_writer.h"
#include "core/media/probe.h"
#include "tests/core/media/clips.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <QTemporaryDir>

namespace murmr {

class ProbeTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void takesAnyPath() {
        const QString path = m_folder.filePath("=Zoë's <b> \"%03d\" a:b?#|.mp4");
        test::writeBeeps(path, 3);
        const MediaInfo info = probeMedia(path);
        QVERIFY(info.hasPicture && info.hasSound && info.problems.empty());
        QCOMPARE(info.duration, 3s);
    }

    void measuresAFileThatBreaksOff() {
        const QString whole = m_folder.filePath("whole.mp4");
        test::writeBeeps(whole, 10);
        for (const QString name : {"cut.mp4", "cut.mkv"}) {
            const QString path = m_folder.filePath(name);
            QVERIFY(test::runFfmpeg({"-i", whole, "-c", "copy", "-movflags", "faststart", path}));
            const QByteArray bytes = test::readFile(path);
            test::writeFile(path, bytes.first(bytes.size() * 6 / 10));
            const MediaInfo info = probeMedia(path);
            QVERIFY(info.duration > 3s && info.duration < 8s);
            QCOMPARE(info.problems.size(), 1);
        }
    }

    void readsTheUsualContainers() {
        const QString source = m_folder.filePath("source.wav");
        test::writeBeeps(source, 2);
        QStringList paths;
        for (const char* suffix : {"w64", "flac", "mp2", "m4a", "aac", "ac3", "oga", "wma", "aiff", "au",
                                   "caf", "mka", "wv", "avi", "mpg", "ts", "nut"}) {
            paths << m_folder.filePath(QString("sound.") + suffix);
        }
        QVERIFY(test::runFfmpeg(QStringList{"-i", source} + paths));
        for (const QString& path : paths) {
            QVERIFY2(std::chrono::abs(probeMedia(path).duration - 2s) < 100ms, qPrintable(path));
        }
    }

    void readsRarerContainers_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("options");
        QTest::newRow("SMAF") << "sound.mmf" << "-ar 8000";
        QTest::newRow("MLP") << "sound.mlp" << "-strict experimental";
        QTest::newRow("GIF") << "video.gif" << "-r 25";
        QTest::newRow("Flash") << "video.swf" << "-an -r 25";
        // FFmpeg has a demuxer of its own for what this server records.
        QTest::newRow("recorded stream") << "video.flv" << "-c:v libx264 -c:a aac -r 25 -bf 0";
    }

    void readsRarerContainers() {
        QFETCH(QString, name);
        QFETCH(QString, options);
        const QString source = m_folder.filePath("source.mp4");
        const QString path = m_folder.filePath(name);
        test::writeBeeps(source, 2);
        QVERIFY(test::runFfmpeg(QStringList{"-i", source} + options.split(' ') + QStringList{path}));
        if (name.endsWith(".flv")) {
            test::writeFile(path, test::readFile(path).replace(49, 10, "NGINX RTMP"));
        }
        QVERIFY(std::chrono::abs(probeMedia(path).duration - 2s) < 100ms);
    }

    /// Not every FFmpeg can encode it. A frame is 20 ms in 33 bytes, which begin with the bits 1101.
    void readsGsm() {
        const QString path = m_folder.filePath("sound.gsm");
        test::writeFile(path, QByteArray("\xD0").leftJustified(33, '\0').repeated(100));
        QVERIFY(std::chrono::abs(probeMedia(path).duration - 2s) < 100ms);
    }

    void saysThatABareStreamHasNoTimes() {
        const QString source = m_folder.filePath("source.mp4");
        const QString path = m_folder.filePath("video.h264");
        test::writeBeeps(source, 2);
        QVERIFY(test::runFfmpeg({"-i", source, "-r", "25", path}));
        QVERIFY(test::refusalOf([&] { probeMedia(path); }).value().what.text().contains("time stamp"));
    }

    void refusesAHugePicture() {
        const QString path = m_folder.filePath("huge.y4m");
        test::writeFile(path, "YUV4MPEG2 W10000 H10000 F1:1 Cmono\nFRAME\n");
        QVERIFY(test::refusalOf([&] { probeMedia(path); }).value().what.text().contains("pixels"));
    }

    void takesCoverArtForNoPicture() {
        const QString video = m_folder.filePath("video.mp4");
        const QString song = m_folder.filePath("song.mp3");
        test::writeBeeps(video, 1);
        QVERIFY(test::runFfmpeg({"-i", video, "-map", "0", "-c:v", "png", song}));
        QVERIFY(!probeMedia(song).hasPicture);
    }

    void refusesWhatIsNoMedia_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        const QByteArray other = m_folder.filePath("other.mp4").toUtf8();
        test::writeBeeps(other, 2);
        QTest::newRow("empty") << "empty.wav" << QByteArray();
        QTest::newRow("text") << "text.mp4" << QByteArray("start,end\n1,2\n");
        QTest::newRow("no index") << "crashed.mp4" << test::readFile(other).first(3000);
    }

    void refusesWhatIsNoMedia() {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        const QString path = m_folder.filePath(name);
        test::writeFile(path, content);
        QCOMPARE(test::refusalOf([&] { probeMedia(path); }).value().file, path);
    }

    void namesAFileThatCannotBeReached() {
        const QString path = m_folder.filePath("absent/audio.wav");
        QCOMPARE(test::refusalOf([&] { probeMedia(path); }).value().file, path);
        QCOMPARE(test::refusalOf([&] { MediaWriter(path, {.sampleRate = 8000}); }).value().file, path);
    }
};

MURMR_TEST(ProbeTest)

} // namespace murmr

#include "probe_test.moc"
