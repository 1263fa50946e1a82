#include "core/demo/demo_study.h"
#include "core/demo/script.h"
#include "core/media/audio_reader.h"
#include "core/media/probe.h"
#include "core/media/video_reader.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <QDir>
#include <QTemporaryDir>

#include <numeric>

namespace murmr {

class DemoStudyTest : public QObject {
    Q_OBJECT

    static QList<QByteArrayList> rowsOf(const QString& path) {
        QList<QByteArrayList> rows;
        for (const QByteArray& line : test::readFile(path).trimmed().split('\n')) {
            rows << line.split(',');
        }
        return rows;
    }

    QTemporaryDir m_folder;
    /// The first session is a discussion, and the third is work at the table.
    DemoOptions m_options{.sessions = 3, .simulation = {.seed = 5, .people = 2, .duration = 20s}};
    QDir m_study{m_folder.filePath("new/Zoë's study")};

private Q_SLOTS:
    void initTestCase() { writeDemoStudy(m_study.path(), m_options, Job()); }

    void writesWhatWasSimulated() {
        const auto [recording, phases] = simulateSession(m_options.simulation, 2);
        const Participant& person = recording.participants[1];
        const auto speech = rowsOf(m_study.filePath("simulated-3/B/speech.csv"));
        QCOMPARE(speech.size(), person.speech->segments.size() + 1);
        QCOMPARE(fromSeconds(speech.last()[1].toDouble()), person.speech->segments.intervals().back().end);
        const auto pose = rowsOf(m_study.filePath("simulated-3/B/pose.csv"));
        QCOMPARE(pose[0].join(','), "time,x,y,z,qx,qy,qz,qw");
        QCOMPARE(pose.last()[3].toDouble(), person.pose->positions.back()[2]);
        QCOMPARE(rowsOf(m_study.filePath("simulated-3/B/gaze.csv"))[1][2], person.gaze->objects[0].object);
        QCOMPARE(rowsOf(m_study.filePath("truth.csv")).last().join(','), "simulated-3,0,20,joint-work");
        QVERIFY(test::readFile(m_study.filePath("README.txt")).contains("simulated"));
        QVERIFY(test::readFile(m_study.filePath("simulated-3/session.json")).contains("condition"));
    }

    void showsWhatThePersonLooksAt() {
        const QString path = m_study.filePath("simulated-3/A/video.mp4");
        QVERIFY(std::chrono::abs(probeMedia(path).duration - 20s) < 100ms);
        VideoReader video(path);
        const demo::Script script(m_options.simulation, 2);
        int looks = 0;
        int hits = 0;
        for (Time time = 1s; time < 20s; time += 250ms) {
            const VideoFrame frame = video.frameAt(time);
            const QImage& image = frame.image;
            const Time shownAt = frame.time;
            const demo::GazeTarget target = script.glanceAt(0, shownAt).target;
            if (target.kind != demo::GazeTarget::Kind::Prop) {
                continue;
            }
            const demo::Prop& prop = script.room.props[target.index];
            const QVector3D seen =
                script.headRotationAt(0, shownAt).conjugated() * (prop.centre - script.headAt(0, shownAt));
            const QPoint pixel = image.rect().center() +
                                 (QPointF(seen.x(), -seen.y()) / seen.z() * image.width() / 2).toPoint();
            ++looks;
            hits += image.valid(pixel) && std::abs(image.pixelColor(pixel).hue() - prop.colour.hue()) < 10
                        ? 1
                        : 0;
        }
        // Now and then a hand is in the way.
        QVERIFY(looks > 30 && hits > looks * 8 / 10);
    }

    void soundsAsThePeopleSpeak() {
        constexpr int rate = 8000;
        std::vector<float> sound(20 * rate);
        AudioReader(m_study.filePath("simulated-1/A/video.mp4"), rate).read(sound);
        const auto people = simulateSession(m_options.simulation, 0).recording.participants;
        std::array<std::vector<float>, 3> silenceBleedOwn;
        for (int sample = 0; sample < std::ssize(sound); ++sample) {
            const Time time = Time(1s) * sample / rate;
            const int bleed = people[1].speech->segments.contains(time) ? 1 : 0;
            silenceBleedOwn.at(people[0].speech->segments.contains(time) ? 2 : bleed)
                .push_back(sound[sample]);
        }
        const auto power = [&](int kind) {
            const std::vector<float>& part = silenceBleedOwn.at(kind);
            return std::inner_product(part.begin(), part.end(), part.begin(), 0.0) /
                   static_cast<double>(part.size());
        };
        QVERIFY(power(2) > 0.002 && power(2) < 0.05);
        QVERIFY(power(2) > 5 * power(1) && power(1) > 20 * power(0));
    }

    void refusesAFolderThatIsNotEmpty() {
        const QString folder = m_folder.filePath("used");
        test::writeFile(folder + "/.keep", "mine");
        QCOMPARE(test::refusalOf([&] { writeDemoStudy(folder, m_options, Job()); }).value().file, folder);
        QVERIFY(test::refusalOf([&] { writeDemoStudy(folder + "/.keep", m_options, Job()); }));
        QCOMPARE(test::readFile(folder + "/.keep"), "mine");
    }

    void leavesNothingBehindWhenCancelled() {
        for (const QString path : {".", "deep/er"}) {
            const QTemporaryDir folder;
            std::stop_source stop;
            const Job job(stop.get_token(), [&](Stage, double) { stop.request_stop(); });
            QVERIFY_THROWS_EXCEPTION(Cancelled, writeDemoStudy(folder.filePath(path), m_options, job));
            QVERIFY(QDir(folder.path()).exists() && QDir(folder.path()).isEmpty());
        }
    }
};

MURMR_TEST(DemoStudyTest)

} // namespace murmr

#include "demo_study_test.moc"
