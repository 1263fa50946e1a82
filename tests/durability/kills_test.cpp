#include "core/project/pack_file.h"
#include "tests/durability/lab.h"
#include "tests/support/runner.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QThread>

#include <random>
#include <set>

namespace murmr::test {

/// MURMR_KILLS sets the number of kills for each kind of work.
class KillsTest : public QObject {
    Q_OBJECT

    int m_rounds = qEnvironmentVariableIsSet("MURMR_KILLS") ? qEnvironmentVariableIntValue("MURMR_KILLS") : 4;
    std::mt19937 m_random{static_cast<unsigned>(m_rounds)};
    int m_kills = 0;
    int m_killsInChanges = 0;
    qint64 m_workMs = 0;

    void timeOnce(const QStringList& arguments) {
        QElapsedTimer timer;
        timer.start();
        outputOf(arguments);
        m_workMs = timer.elapsed();
    }

    bool goesOn() const { return m_kills < m_rounds && !QTest::currentTestFailed(); }

    /// Writing takes little of the time, so every other kill waits for it to begin. One that comes too late
    /// does not count.
    Outcome killAtRandom(Child& child, const QString& file) {
        const QString journal = file + "-journal";
        if (m_random() % 2 == 0) {
            child.waitForFinished(static_cast<int>(m_random() % (m_workMs + 1)));
        } else {
            const QDateTime before = QFileInfo(journal).lastModified();
            while (QFileInfo(journal).lastModified() == before && !child.waitForFinished(0) &&
                   child.state() == QProcess::Running) {
                QThread::usleep(100);
            }
            QThread::usleep(m_random() % 4000);
        }
        child.kill();
        Outcome outcome = child.outcome();
        QTest::qVerify(outcome.status <= 0, "no failure", qPrintable(outcome.messages), __FILE__, __LINE__);
        m_kills += outcome.status < 0 ? 1 : 0;
        m_killsInChanges += outcome.status < 0 && QFileInfo::exists(journal) ? 1 : 0;
        return outcome;
    }

    static void verifyWhole(const QString& project) {
        QCOMPARE(outputOf({"export", project, "labels"}), lab().labels());
        QCOMPARE(soundnessOf(project), "ok");
    }

    static std::set<int> numbersIn(const QString& file) {
        std::set<int> numbers;
        if (coding::PackFile::isPack(file)) {
            for (const coding::PackedWindow& window : coding::PackFile(file).contents().windows) {
                numbers.insert(window.answer.value().comment.toInt());
            }
        } else {
            for (const Row& row : rowsOf(outputOf({"export", file, "labels"}))) {
                numbers.insert(row.at("comment").toInt());
            }
        }
        return numbers;
    }

private Q_SLOTS:
    void init() {
        QCOMPARE(rowsOf(lab().labels()).size(), Lab::sampleSize);
        m_kills = m_killsInChanges = 0;
    }

    void cleanup() const { qInfo("%d kills, %d in the middle of a change", m_kills, m_killsInChanges); }

    void duringImport() {
        const QString project = lab().copyInto("import");
        const QByteArray speech = outputOf({"export", project, "speech"});
        timeOnce({"import", project, lab().path("study"), "--replace"});
        for (int round = 0; goesOn(); ++round) {
            const bool isNew = round % 3 == 1;
            const QString target = isNew ? lab().path(QString("import/%1.murmr").arg(round)) : project;
            Child child("murmr-cli", {"import", target, lab().path("study"), "--replace"});
            killAtRandom(child, target);
            if (QFileInfo::exists(target)) {
                const QByteArray now = outputOf({"export", target, "speech"});
                QVERIFY(now == speech || (isNew && rowsOf(now).empty()));
                QCOMPARE(soundnessOf(target), "ok");
            }
            verifyWhole(project);
        }
    }

    void duringAnalysis() {
        const QString project = lab().copyInto("analysis");
        const QByteArray windows = outputOf({"export", project, "windows"});
        timeOnce({"analyze", project});
        while (goesOn()) {
            Child child("murmr-cli", {"analyze", project});
            killAtRandom(child, project);
            verifyWhole(project);
            QCOMPARE(outputOf({"export", project, "windows"}), windows);
        }
    }

    void duringCoding() {
        const QStringList files{lab().copyInto("coding"), lab().path("coding/lab.murmr-pack")};
        outputOf({"pack", files[0], "--coder", "simulated-first", "-o", files[1]});
        m_workMs = 300;
        for (int round = 0; goesOn(); ++round) {
            const QString& file = files[round % 2];
            const int first = *numbersIn(file).rbegin() + 1;
            Child child("test_coder", {file, "simulated-first", QString::number(first), "1000000"});
            const int confirmed = first - 1 + static_cast<int>(killAtRandom(child, file).output.count('\n'));
            // The last number of every window, with or without the one that was on its way.
            const std::set<int> numbers = numbersIn(file);
            QCOMPARE(numbers.size(), Lab::sampleSize);
            QCOMPARE(*numbers.rbegin() - *numbers.begin(), Lab::sampleSize - 1);
            QVERIFY(*numbers.rbegin() == confirmed || *numbers.rbegin() == confirmed + 1);
            QCOMPARE(soundnessOf(file), "ok");
        }
    }

    void duringLiveRecording() {
        const QString project = lab().copyInto("live");
        const auto speech = [&] { return rowsOf(outputOf({"export", project, "speech"})).size(); };
        m_workMs = 1200;
        while (goesOn()) {
            Child receiver("murmr-cli", {"live", project, "--port", "0", "--token", "simulated"});
            QVERIFY(receiver.waitForReadyRead());
            const QString port = QString::fromUtf8(receiver.readLine()).trimmed().section(':', -1);
            const std::size_t before = speech();
            Child headsets("murmr-cli", {"replay", lab().path("study/simulated-1"), "--port", port, "--token",
                                         "simulated", "--speed", "20"});
            // Two kills of three come after the first save, which must stay.
            std::size_t saved = before;
            while (m_kills % 3 > 0 && saved == before && !headsets.waitForFinished(300)) {
                saved = speech();
            }
            killAtRandom(receiver, project);
            headsets.kill();
            headsets.waitForFinished();
            verifyWhole(project);
            QVERIFY(speech() >= saved);
        }
        outputOf({"analyze", project, "--only", "structure"});
    }
};

MURMR_TEST(KillsTest)

} // namespace murmr::test

#include "kills_test.moc"
