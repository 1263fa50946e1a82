#include "core/media/audio_reader.h"
#include "core/media/probe.h"
#include "core/media/video_reader.h"
#include "tests/core/media/clips.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <QDir>
#include <QProcess>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTemporaryDir>
#include <QtEndian>

namespace murmr {

/// Files that name other files or addresses. The only address here is that of the test's own listener.
/// The ffmpeg program shows that each reference is one that FFmpeg would follow.
class ReferencesTest : public QObject {
    Q_OBJECT

    static bool isRefusedByAll(const QString& path) {
        return test::refusalOf([&] { probeMedia(path); }) && test::refusalOf([&] { VideoReader{path}; }) &&
               test::refusalOf([&] { AudioReader(path, 8000); });
    }

    static bool ffmpegReads(const QStringList& options, const QString& path) {
        return test::runFfmpeg(QStringList{"-v", "quiet"} + options +
                               QStringList{"-i", path, "-c", "copy", "-f", "null", "-"});
    }

    static QByteArray playlistOf(const QByteArray& piece) {
        return "#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\n" + piece + "\n#EXT-X-ENDLIST\n";
    }

    /// Points the one track of a movie whose index comes last at the data in another file.
    static QByteArray withAliasTo(const QByteArray& path, QByteArray movie) {
        const auto shortNumber = [](qsizetype value) {
            return QByteArray(1, static_cast<char>(value >> 8)) + static_cast<char>(value);
        };
        const QByteArray padded = path + QByteArray(path.size() % 2, '\0');
        const QByteArray alias = QByteArray(150, '\0') + shortNumber(2) + shortNumber(padded.size()) +
                                 padded + "\xff\xff" + shortNumber(0);
        const qsizetype entry = movie.lastIndexOf("dref") + 16;
        qsizetype at = movie.lastIndexOf("moov");
        for (const char* box : {"moov", "trak", "mdia", "minf", "dinf", "dref", "url "}) {
            at = movie.indexOf(box, at);
            char* size = movie.data() + at - 4;
            qToBigEndian<quint32>(qFromBigEndian<quint32>(size) + alias.size(), size);
        }
        return movie.replace(entry, 8, "alis" + QByteArray(4, '\0') + alias);
    }

    bool wasCalled() {
        bool isCalled = false;
        while (m_listener.hasPendingConnections() || m_listener.waitForNewConnection(0)) {
            delete m_listener.nextPendingConnection();
            isCalled = true;
        }
        return isCalled;
    }

    QString written(const QString& name, const QByteArray& content) const {
        test::writeFile(m_folder.filePath(name), content);
        return m_folder.filePath(name);
    }

    QByteArray port() const { return QByteArray::number(m_listener.serverPort()); }

    QTemporaryDir m_folder;
    QTcpServer m_listener;

private Q_SLOTS:
    void initTestCase() {
        // A proxy would be called in place of the listener.
        qunsetenv("http_proxy");
        QVERIFY(m_listener.listen(QHostAddress::LocalHost));
        test::writeBeeps(m_folder.filePath("other.mp4"), 2);
    }

    void opensNoAddress_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QStringList>("options");
        const QByteArray url = "http://127.0.0.1:" + port() + "/piece.mp4";
        QTest::newRow("playlist") << playlistOf(url) << QStringList{"-f", "hls"};
        QTest::newRow("script") << "ffconcat version 1.0\nfile " + url + '\n' << QStringList{"-safe", "0"};
        QTest::newRow("manifest")
            << R"(<MPD profiles="urn:mpeg:dash:profile:isoff-on-demand:2011" type="static" mediaPresentationDuration="PT2S">
                  <Period><AdaptationSet contentType="video"><Representation id="1" bandwidth="1"><BaseURL>)" +
                   url + "</BaseURL></Representation></AdaptationSet></Period></MPD>"
            << QStringList{"-f", "dash"};
    }

    void opensNoAddress() {
        QFETCH(const QByteArray, content);
        QFETCH(const QStringList, options);
        const QString path = written("video.mp4", content);
        QVERIFY(isRefusedByAll(path));
        QVERIFY(!wasCalled());
        // The listener never answers, so the program is ended once it has called.
        QProcess program;
        program.start("ffmpeg",
                      options + QStringList{"-nostdin", "-protocol_whitelist", "file,http,tcp", "-i", path});
        const bool leadsThere = m_listener.waitForNewConnection(30'000);
        program.kill();
        program.waitForFinished();
        QVERIFY(leadsThere && wasCalled());
    }

    void takesNoAddressForAPath() {
        for (const char* scheme : {"http", "tcp", "rtsp", "async:http"}) {
            QVERIFY(isRefusedByAll(scheme + ("://127.0.0.1:" + port()) + "/video.mp4"));
        }
        QVERIFY(isRefusedByAll("concat:" + m_folder.filePath("other.mp4")));
        QVERIFY(!wasCalled());
    }

    void refusesAStreamDescription() {
        QVERIFY(isRefusedByAll(
            written("video.mp4", "v=0\nc=IN IP4 127.0.0.1\nm=audio " + port() + " RTP/AVP 0\n")));
    }

    void opensNoOtherFile() {
        const QByteArray other = m_folder.filePath("other.mp4").toUtf8();
        const QString movie = m_folder.filePath("other.mov");
        QVERIFY(test::runFfmpeg({"-i", other, "-an", "-c", "copy", movie}));
        const std::vector<std::pair<QByteArray, QStringList>> references{
            {playlistOf(other), {"-f", "hls"}},
            {"ffconcat version 1.0\nfile other.mp4\n", {}},
            {withAliasTo(movie.toUtf8(), test::readFile(movie)),
             {"-enable_drefs", "1", "-use_absolute_path", "1"}}};
        QVERIFY(QDir::setCurrent(m_folder.path()));
        for (const auto& [content, options] : references) {
            const QString path = written("video.mp4", content);
            QVERIFY2(ffmpegReads(options, path), content.first(20).toPercentEncoding());
            QVERIFY(isRefusedByAll(path));
        }
    }

    void cleanupTestCase() { QDir::setCurrent(QDir::tempPath()); }
};

MURMR_TEST(ReferencesTest)

} // namespace murmr

#include "references_test.moc"
