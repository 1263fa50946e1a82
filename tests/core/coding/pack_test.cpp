#include "core/coding/pack.h"
#include "core/coding/sampling.h"
#include "core/coding/task.h"
#include "core/media/audio_reader.h"
#include "core/media/media_writer.h"
#include "core/media/probe.h"
#include "core/media/video_reader.h"
#include "core/project/pack_file.h"
#include "tests/core/coding/tables.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <QDir>
#include <QProcess>
#include <SQLiteCpp/SQLiteCpp.h>

namespace murmr::test {

using namespace coding;

class PackTest : public QObject {
    Q_OBJECT

    CodingStudy m_study{CodingStudy::Media::Videos};
    QString m_pack = m_study.path("original.murmr-pack");

    QString copyOfPack(const QString& name, const char* change = "") {
        QString copy = m_study.path(name);
        QFile::copy(m_pack, copy);
        SQLite::Database(copy.toStdString(), SQLite::OPEN_READWRITE).exec(change);
        return copy;
    }

    Intake merge(const QString& pack, OnConflict onConflict = OnConflict::KeepStored) {
        return mergePack(*m_study.project, m_study.codingData(), pack, onConflict);
    }

private Q_SLOTS:
    void initTestCase() {
        for (const char* session : {"lab-north", "lab-south"}) {
            QCOMPARE(QProcess::execute("ffmpeg",
                                       {"-v", "error", "-y", "-i", m_study.path("colours.mp4"), "-c", "copy",
                                        "-metadata", "title=Secret-title", m_study.videoOf(session, "Ada")}),
                     0);
        }
        drawSample(*m_study.project, &m_study.run,
                   {.size = 8, .coders = QStringList{"simulated-coder-1", "simulated-coder-2"}});
        writePack(*m_study.project, m_study.codingData(), "simulated-coder-2", m_pack);
    }

    void holdsNoNameAndNoPrediction() {
        const QByteArray bytes = readFile(m_pack);
        QVERIFY(readFile(m_study.videoOf("lab-north", "Ada")).contains("Secret-title"));
        for (const QString& secret : QStringList{"lab-north", "lab-south", "headset", "simulated-coder",
                                                 "Secret-title", "study.murmr", m_study.path("")}) {
            QVERIFY2(!bytes.contains(secret.toUtf8()), qPrintable(secret));
        }
        // Names of three letters turn up in any video by chance, so every stored value is checked instead.
        SQLite::Database database(m_pack.toStdString());
        const auto all = [&](const char* sql) { return database.execAndGet(sql).getString(); };
        QCOMPARE(
            all("SELECT group_concat(t.name || '.' || c.name, ' ') FROM sqlite_master t, "
                "pragma_table_info(t.name) c"),
            "pack.token code.id code.name code.description coded_window.token coded_window.length "
            "coded_window.code "
            "coded_window.comment clip.coded_window clip.person clip.has_picture clip.has_sound clip.mp4");
        QCOMPARE(all("SELECT group_concat(name || description) FROM code"),
                 "Red,Green,Blue,none of these,cannot tell");
        QCOMPARE(
            all("SELECT count(*) FROM coded_window WHERE code IS NULL AND comment = '' AND length = 1e7 AND "
                "length(token) = 32 AND token NOT GLOB '*[^0-9a-f]*'"),
            "5");
        QCOMPARE(all("SELECT count(*) FROM coded_window"), "5");
    }

    void holdsJustTheWindowsWithSound() {
        const CodingData codingData = m_study.codingData();
        const auto task = taskInPack(m_pack);
        for (std::size_t i = 0; const WindowId window : windowsFor(codingData, "simulated-coder-2")) {
            const QString clip = task->footage(i++).media[1].at(0).path;
            VideoReader video(clip);
            QVERIFY(isNear(toSeconds(video.span().length()), 10, 0.1));
            for (const Time time : {Time(0s), Time(10s)}) {
                QCOMPARE(colourOf(video.frameAt(time).image),
                         codingData.currentSample()->clusters.at(window));
            }
            std::vector<float> samples(8000);
            AudioReader(clip, 8000).read(samples);
            QVERIFY(isNear(std::ranges::max(samples), 0.3, 0.15));
        }
    }

    void mergesAgainWithoutDoublingAndShowsConflicts() {
        const QString pack = copyOfPack("returned");
        const auto task = taskInPack(pack);
        task->record(0, Answer{task->codebook()[0].id, "glare"});
        task->record(1, Answer{cannotTell});
        QCOMPARE(taskInPack(pack)->answers()[0]->comment, "glare");
        m_study.project->namePattern(m_study.run.id, 0, "Crimson");
        QCOMPARE(merge(pack).added, 2);
        QCOMPARE(merge(pack).known, 2);
        const QString merged = tableOf(m_study, "labels");
        QVERIFY(merged.count("simulated-coder-2") == 2 && merged.contains("Crimson,glare"));

        task->record(1, Answer{noneOfThese});
        const Intake intake = merge(pack);
        QCOMPARE(intake.conflicts, 1);
        QVERIFY(intake.problems.at(0).what.text().contains(
            "the project has “Cannot tell”, and the file has “None of these”"));
        QCOMPARE(tableOf(m_study, "labels"), merged);
        QCOMPARE(merge(pack, OnConflict::Replace).replaced, 1);
        QVERIFY(tableOf(m_study, "labels").contains("none of these"));
    }

    void refusesWhatItCannotTrust() {
        const auto reasonFor = [&](const QString& pack) {
            return refusalOf([&] { merge(pack); }).value_or(Problem()).what.text();
        };
        QVERIFY(reasonFor(copyOfPack("newer", "PRAGMA user_version = 2")).contains("newer MURMR"));
        QVERIFY(reasonFor(copyOfPack("foreign", "UPDATE pack SET token = 'x'"))
                    .contains("not one of this project's"));
        QVERIFY(reasonFor(copyOfPack("view", "DROP TABLE pack; CREATE VIEW pack AS SELECT 1 token"))
                    .contains("damaged"));
        writeFile(m_study.path("cut"), readFile(m_pack).left(5000));
        QVERIFY(reasonFor(m_study.path("cut")).contains("damaged"));
        QVERIFY(reasonFor(m_study.project->path()).contains("not a coder pack"));
        QVERIFY(refusalOf(
            [&] { writePack(*m_study.project, m_study.codingData(), "simulated-coder-1", m_pack); }));
    }

    void noticesALabelThatCameSinceTheDataWasRead() {
        const CodingData stale = m_study.codingData();
        const QString pack = copyOfPack("late", "UPDATE coded_window SET code = 1 WHERE rowid = 4");
        taskInProject(m_study.project, stale, "simulated-coder-2")->record(3, Answer{cannotTell});
        QCOMPARE(mergePack(*m_study.project, stale, pack, OnConflict::KeepStored).conflicts, 1);
    }

    void takesNoFileThatWasNotImported() {
        CodingStudy study(CodingStudy::Media::Videos);
        drawSample(*study.project, &study.run, {.size = 1});
        MediaWriter other(study.path("private.wav"), {.sampleRate = 8000});
        other.addSound(std::vector<float>(70 * 8000));
        other.finish();
        SQLite::Database(study.project->path().toStdString(), SQLite::OPEN_READWRITE)
            .exec("UPDATE media SET path = 'private.wav', has_picture = 0");
        const auto refusal = refusalOf(
            [&] { writePack(*study.project, study.codingData(), "simulated", study.path("pack")); });
        QVERIFY(refusal.value().file.endsWith("private.wav"));
        QCOMPARE(QDir(study.path("")).entryList({"pack*"}), QStringList());
    }

    void takesNoPathFromAPack() {
        const QString target = m_study.path("colours.mp4");
        const QString token = "../" + QDir(m_study.path("")).dirName() + "/escaped";
        PackFile(m_study.path("odd"), {"x", {{noneOfThese}}, {{token, 10s}}})
            .addClip(token, 0, {true, true, "ffconcat version 1.0\nfile '" + target.toUtf8() + "'\n"});
        const auto task = taskInPack(m_study.path("odd"));
        const QString clip = task->footage(0).media[0].at(0).path;
        QCOMPARE(QFileInfo(clip).fileName(), "1.mp4");
        QVERIFY(QDir(m_study.path("")).entryList({"escaped*"}).isEmpty());
        QVERIFY(refusalOf([&] { probeMedia(clip); }));
    }
};

MURMR_TEST(PackTest)

} // namespace murmr::test

#include "pack_test.moc"
