#include "core/analysis/analyse.h"
#include "core/live/clock_estimate.h"
#include "tests/core/live/listening.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <random>

namespace murmr {

using test::HandClient;
using test::Listening;

class ReceiverTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void linesUpSkewedClocks() {
        Listening receiver;
        std::list<HandClient> clients;
        for (const double skew : {0.0, -86'400.5, 1.7e9}) {
            HandClient& client = clients.emplace_back(receiver.endpoint.port);
            client.skew = skew;
            QVERIFY(client.join(QString::number(clients.size()), {{"session_time", false}}));
        }
        const double moment = toSeconds(live::steadyNow());
        for (HandClient& client : clients) {
            client.send({{"type", "pose"}, {"t", moment + client.skew}, {"position", QJsonArray{1, 2, 3}}});
            client.send({{"type", "bye"}});
        }
        QTRY_COMPARE(receiver.ended, QStringList{"s"});
        std::vector<Time> times;
        for (const Participant& person : receiver.recording().participants) {
            times.push_back(person.pose->times.at(0));
        }
        QCOMPARE(times.size(), 3U);
        QVERIFY(std::ranges::max(times) - std::ranges::min(times) < 20ms);
    }

    void followsADriftingClockThroughAnUnevenNetwork() {
        std::mt19937 random(1);
        std::exponential_distribution<double> queueing(1 / 0.04);
        live::ClockEstimate clock;
        for (int ping = 0; ping < 14'400; ++ping) {
            // 200 ppm fast, and set back by a minute halfway through two hours.
            const Clock headset{ping < 7'200 ? 5000s : 4940s, 200};
            const Time sent = std::max(ping - 8, 0) * 500ms;
            const Time arrived = sent + 2ms + fromSeconds(queueing(random) / 4);
            const Time returned = arrived + 11ms + 2ms + fromSeconds(queueing(random));
            const Time before = clock.offset();
            clock.add({sent, headset.toShared(arrived), headset.toShared(arrived + 11ms), returned},
                      ping >= 8);
            if (ping >= 8 && (ping < 7'200 || ping > 7'300)) {
                QVERIFY(abs(headset.toShared(sent) + clock.offset() - sent) < 20ms);
                QVERIFY(abs(clock.offset() - before) <= 1ms);
            }
        }
    }

    void refusesAWrongTokenAndNeverStoresTheRightOne() {
        Listening receiver;
        for (const QJsonValue& token : {QJsonValue("sésam"), QJsonValue(""), QJsonValue()}) {
            HandClient stranger(receiver.endpoint.port);
            QVERIFY(!stranger.join("A", {{"token", token}}));
            QVERIFY(stranger.reason().contains("token is wrong"));
        }
        QVERIFY(Project(receiver.path()).sessions().empty());
        HandClient guest(receiver.endpoint.port);
        QVERIFY(guest.join("A"));
        guest.speak(0, 5);
        QTRY_VERIFY(guest.has("ack"));
        receiver.stop();
        QVERIFY(!test::readFile(receiver.path()).contains(test::liveToken));
        QVERIFY(!receiver.warnings.join(' ').contains("sésam"));
    }

    void dropsABadClientAndServesTheOthers_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("reason");
        const auto line = [](const char* fields) { return "{\"type\":" + QByteArray(fields) + "}\n"; };
        QTest::newRow("decimal comma") << line(R"("tick","t":1,5)") << "not JSON";
        QTest::newRow("no object") << QByteArray("[1]\n") << "“type”";
        QTest::newRow("unknown type") << line(R"("dance")") << "“type”";
        QTest::newRow("short vector") << line(R"("pose","t":1,"position":[1,2])") << "“position”";
        QTest::newRow("backwards") << line(R"("speech","start":2,"end":1)") << "“end”";
        QTest::newRow("milliseconds") << line(R"("tick","t":90000)") << "24 hours";
        QTest::newRow("bad levels") << line(R"("levels","t":1,"db":[[1,2]])") << "“db”";
        QTest::newRow("repeated") << line(R"("tick","t":1,"seq":1)").repeated(2) << "received before";
        QTest::newRow("endless line") << QByteArray(1 << 20, 'x') << "longer than";
        QTest::newRow("flood") << line(R"("tick","t":1)").repeated(2 * live::longestBurst)
                               << "lines a second";
    }

    void dropsABadClientAndServesTheOthers() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, reason);
        Listening receiver;
        HandClient good(receiver.endpoint.port);
        HandClient bad(receiver.endpoint.port);
        QVERIFY(good.join("A") && bad.join("B"));
        bad.socket.write(bytes);
        QVERIFY2(bad.reason().contains(reason), qPrintable(bad.reason()));
        QTRY_VERIFY(receiver.warnings.value(0).startsWith("B was dropped"));
        good.speak(0, 9);
        QTRY_COMPARE(good.last["ack"]["seq"].toInt(), 2);
        QCOMPARE(receiver.session().members.at(0).speech.length(), 9s);
    }

    void dropsTheSilentAndKeepsRoomForHeadsets() {
        Listening receiver({.patience = {.forGreeting = 2s, .inSilence = 1500ms, .forReturn = 500ms}});
        std::list<HandClient> idlers;
        while (idlers.size() < live::mostConnections) {
            idlers.emplace_back(receiver.endpoint.port);
        }
        HandClient headset(receiver.endpoint.port);
        QVERIFY(headset.join("A"));
        QVERIFY(idlers.front().reason().contains("100 connections"));
        headset.speak(0, 3);
        headset.answersPings = false;
        QVERIFY(headset.reason().contains("silent"));
        QVERIFY(!idlers.back().reason().isEmpty());
        QTRY_COMPARE(receiver.ended, QStringList{"s"});
    }

    void takesSomeoneLateAsUnknownUntilThen() {
        Listening receiver({.patience = {.forStragglers = 500ms}});
        HandClient a(receiver.endpoint.port);
        HandClient c(receiver.endpoint.port);
        QVERIFY(a.join("A") && c.join("C"));
        a.speak(0, 47);
        c.speak(0, 47, false);
        QTRY_COMPARE(receiver.windows.size(), 1U);
        HandClient b(receiver.endpoint.port);
        QVERIFY(b.join("B"));
        HandClient twin(receiver.endpoint.port);
        QVERIFY(!twin.join("B") && twin.reason().contains("already connected"));

        // C stops sending, and the others go on without them.
        for (double time = 55; receiver.windows.size() < 2 && time < 200; time += 0.25) {
            a.speak(time, time + 0.25, false);
            b.speak(time, time + 0.25);
            QTest::qWait(time < 63 ? 0 : 100);
        }
        const live::WindowResult& window = receiver.windows.at(1);
        QCOMPARE(window.people, (QStringList{"A", "B", "C"}));
        QCOMPARE(window.late, QStringList{"C"});
        const Edge edge = window.structure.graphs.at(Channel::Conversation).graph(0).edge(1, 0);
        QCOMPARE(edge.weight, 8.0);
        QCOMPARE(edge.coverage, 0.25);

        c.speak(47, 63);
        QTRY_COMPARE(c.last["ack"]["seq"].toInt(), 4);
        receiver.stop();
        QVERIFY(a.has("end"));
        QCOMPARE(receiver.session().members.at(1).speechCoverage.begin()->start, 55s);
        QCOMPARE(receiver.session().members.at(2).speech.length(), 16s);
    }

    void turnsLooksIntoSpansAndLostTrackingIntoGaps() {
        Listening receiver;
        HandClient client(receiver.endpoint.port);
        QVERIFY(client.join("A"));
        client.send({{"type", "look"}, {"t", 1.0}, {"object", "Cube"}});
        client.send({{"type", "look"}, {"t", 1.1}, {"object", "cube(Clone)"}});
        client.send({{"type", "look"}, {"t", 0.5}, {"object", "Ball"}});
        client.send({{"type", "look"}, {"t", 2.0}, {"lost", true}});
        client.send({{"type", "look"}, {"t", 2.1}});
        client.send({{"type", "look"}, {"t", 2.2}, {"seq", 9}});
        client.send({{"type", "bye"}});
        QTRY_VERIFY(client.has("end"));
        const Recording recording = receiver.recording();
        const GazeStream wanted{
            {{"Cube", IntervalSet({{1s, 1350ms}})}}, IntervalSet({{1s, 1350ms}, {2100ms, 2200ms}}), true};
        QVERIFY(recording.participants.at(0).gaze == wanted);
        QCOMPARE(recording.problems.size(), 2U);
        QVERIFY(recording.problems[0].what.text().endsWith("never sent: 3."));

        // One who missed the end does not begin another session.
        HandClient again(receiver.endpoint.port);
        QVERIFY(!again.join("A", {{"resume", client.last["welcome"]["resume"]}}) && again.has("end"));
    }

    void leavesTheRecordingOfARunAsItWas() {
        Listening receiver;
        HandClient a(receiver.endpoint.port);
        HandClient b(receiver.endpoint.port);
        QVERIFY(a.join("A") && b.join("B"));
        a.speak(0, 50);
        b.speak(0, 50, false);
        QTRY_VERIFY(a.last["ack"]["seq"] == 2 && b.last["ack"]["seq"] == 2);
        Project project(receiver.path());
        const Run run = analyse(project, {}, AnalysisScope::Structure);
        a.speak(50, 70);
        QTRY_COMPARE(a.last["ack"]["seq"].toInt(), 4);
        QCOMPARE(project.prepare(run.sessions.at(0).entry, {}).duration, 50s);
        QCOMPARE(receiver.session().members.at(0).speech.length(), 70s);
    }

    void doesNotWaitForOneWhoCameBackUnderAnotherName() {
        Listening receiver;
        HandClient mistyped(receiver.endpoint.port);
        HandClient client(receiver.endpoint.port);
        QVERIFY(mistyped.join("Q") && client.join("A"));
        mistyped.socket.abort();
        client.speak(0, 5);
        client.send({{"type", "bye"}});
        QTRY_COMPARE(receiver.ended, QStringList{"s"});
    }

    void goesOnAsANewSessionWhenAnImportReplacesIt() {
        Listening receiver;
        HandClient client(receiver.endpoint.port);
        QVERIFY(client.join("A"));
        client.speak(0, 5);
        QTRY_COMPARE(client.last["ack"]["seq"].toInt(), 2);
        Project(receiver.path()).putSession({"s"}, {}, "of files");
        client.speak(5, 8);
        QTRY_COMPARE(client.last["ack"]["seq"].toInt(), 4);
        receiver.stop();
        QCOMPARE(receiver.ended, QStringList{"s (2)"});
        QCOMPARE(receiver.session(1).members.at(0).speech.length(), 3s);
    }

    void stoppedWhileTheProjectIsLockedItWaitsAndLosesNothing() {
        Listening receiver;
        HandClient client(receiver.endpoint.port);
        QVERIFY(client.join("A"));
        Project(receiver.path()).transaction([&] {
            client.speak(0, 5);
            QTRY_VERIFY_WITH_TIMEOUT(receiver.warnings.value(0).contains("Another program"), 20'000);
            QVERIFY(!client.has("ack"));
            receiver.quit();
            QTRY_VERIFY_WITH_TIMEOUT(receiver.status.unsaved.contains("Another program"), 20'000);
        });
        receiver.stop();
        QVERIFY(!receiver.failure && receiver.status.unsaved.isEmpty());
        QCOMPARE(receiver.session().members.at(0).speech.length(), 5s);
    }
};

MURMR_TEST(ReceiverTest)

} // namespace murmr

#include "receiver_test.moc"
