#include "core/demo/simulation.h"
#include "core/import/import.h"
#include "core/live/microphone.h"
#include "core/recording/ray_gaze.h"
#include "core/temporal/pattern_model.h"
#include "core/temporal/patterns.h"
#include "tests/core/audio/mixture.h"
#include "tests/core/live/listening.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <QTcpServer>

namespace murmr {
namespace {

ImportedSession simulated(SimulationOptions options = {}) {
    options.duration = 150s;
    return {simulateSession(options, 0).recording};
}

/// Everyone looks where their head points, at a moving ball among boxes.
ImportedSession withRays(bool hasScene) {
    ImportedSession session = simulated({.trackingLoss = 0.1, .sampleRate = 20});
    for (Participant& person : session.recording.participants) {
        person.gaze.reset();
        person.rays = headRays(*person.pose);
        person.rays->directions[500] = person.rays->origins[500] = unknownPosition;
    }
    if (hasScene) {
        SceneObject ball{"ball", SceneObject::Shape::Sphere};
        for (Time time = 3s; time < 200s; time += 700ms) {
            ball.placements.push_back({time, {std::sin(toSeconds(time) / 9), 1.2, 0}, {0.4, 0.4, 0.4}});
        }
        session.recording.objects = {ball,
                                     {"board", SceneObject::Shape::Box, {{0s, {0, 1, 4}, {4, 3, 0.1}}}},
                                     {"Board", SceneObject::Shape::Box, {{0s, {0, -1, 0}, {4, 0.1, 4}}}}};
    }
    return session;
}

ImportedSession adjusted() {
    ImportedSession session = simulated({.people = 5, .sampleRate = 10});
    session.adjustments = {.name = "Équipe <1>", .condition = "remote", .start = 7300ms, .end = 170s};
    session.adjustments.people = {{"A", {.name = "Zoë", .tableClock = {2500ms, 80}}},
                                  {"B", {.transform = {30, {0.2, 0, -0.1}}}},
                                  {"C", {.isExcluded = true}}};
    return session;
}

ImportedSession withGaps() {
    ImportedSession session = simulated();
    auto& people = session.recording.participants;
    people[0].gaze.reset();
    people[0].media = {{"audio.wav", 100s, false, true, {20500ms}}};
    people[0].speech = {people[0].speech->segments.intersected(IntervalSet({{0s, 100s}})), 0};
    people[1].speech.emplace();
    people[2].speech.reset();
    people[2].pose->rotations.clear();
    people.push_back({"E"});
    return session;
}

ImportedSession inUnixTime() {
    ImportedSession session = simulated({.hasGaze = false});
    session.adjustments.headAsGaze = true;
    session.recording.objects = withRays(true).recording.objects;
    session.recording.objects.erase(session.recording.objects.begin());
    for (const Participant& person : session.recording.participants) {
        session.adjustments.people[person.name].tableClock.offset = 1'700'000'000'123'457us;
    }
    return session;
}

bool isSameGraph(Graph first, Graph second, double tolerance = 0) {
    return std::ranges::equal(first.edges, second.edges, [&](const Edge& a, const Edge& b) {
        return std::abs(a.coverage - b.coverage) <= tolerance &&
               (a.coverage == 0 || std::abs(a.weight - b.weight) <= tolerance);
    });
}

/// The stored session has exactly the import's edges, and so had each window as it closed.
void compareWithImport(const test::Listening& receiver, const ImportedSession& source) {
    const Session imported = prepareSession(source.recording, source.adjustments, {});
    const Session streamed = receiver.session();
    QCOMPARE(streamed.name, imported.name);
    QCOMPARE(streamed.condition, imported.condition);
    QVERIFY(std::ranges::equal(streamed.members, imported.members, {}, &Member::name, &Member::name));
    const Structure wanted = computeStructure(imported, {});
    const Structure stored = computeStructure(streamed, {});
    QVERIFY(stored.spans == wanted.spans);
    QCOMPARE(stored.graphs.size(), wanted.graphs.size());
    QCOMPARE(receiver.windows.size(), wanted.windows().size());
    for (const auto& [channel, series] : wanted.graphs) {
        for (std::size_t span = 0; span < wanted.spans.size(); ++span) {
            const QByteArray where = channelKey(channel).toUtf8() + ' ' + QByteArray::number(span);
            QVERIFY2(isSameGraph(stored.graphs.at(channel).graph(span), series.graph(span)), where);
            if (span == wholeSession) {
                continue;
            }
            const live::WindowResult& window = receiver.windows[span - 1];
            QVERIFY(window.span() == wanted.spans[span] && window.late.isEmpty());
            // By the last window, the fusion has seen all of them.
            const bool isSettled =
                channel == Channel::Fused
                    ? span + 1 == wanted.spans.size() && !window.provisional.contains(Channel::Attention)
                    : !window.provisional.contains(channel);
            QVERIFY2(!isSettled ||
                         isSameGraph(window.structure.graphs.at(channel).graph(0), series.graph(span), 1e-9),
                     where);
        }
    }
}

/// Passes connections on to a port, and cuts each after so many bytes, in the middle of a line.
class FlakyLink : public QTcpServer {
public:
    FlakyLink(std::uint16_t port, qsizetype lifetime) {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [=, this] {
            QTcpSocket* near = nextPendingConnection();
            auto* far = new QTcpSocket(near);
            far->connectToHost(QHostAddress::LocalHost, port);
            connect(far, &QTcpSocket::readyRead, near, [=] { near->write(far->readAll()); });
            connect(near, &QTcpSocket::readyRead, far, [=, this, left = lifetime]() mutable {
                left -= far->write(near->readAll().left(left));
                if (left == 0) {
                    ++cuts;
                    far->disconnect(near);
                    far->disconnectFromHost();
                    near->abort();
                }
            });
        });
    }

    int cuts = 0;
};

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesTheEdgesOfTheImport_data() {
        QTest::addColumn<ImportedSession>("source");
        QTest::addColumn<double>("speed");
        QTest::newRow("intervals") << simulated() << 1e9;
        QTest::newRow("paced") << simulated({.seed = 1}) << 100.0;
        QTest::newRow("samples") << simulated({.trackingLoss = 0.3, .sampleRate = 30}) << 1e9;
        QTest::newRow("rays and objects") << withRays(true) << 1e9;
        QTest::newRow("bare rays") << withRays(false) << 1e9;
        QTest::newRow("adjustments") << adjusted() << 1e9;
        QTest::newRow("missing streams") << withGaps() << 1e9;
        QTest::newRow("head as gaze, in Unix time") << inUnixTime() << 1e9;
        QTest::newRow("twenty people") << simulated({.people = 20}) << 1e9;
    }

    void givesTheEdgesOfTheImport() {
        QFETCH(ImportedSession, source);
        QFETCH(double, speed);
        test::Listening receiver;
        live::replay(source, receiver.replaying(speed));
        receiver.stop();
        QCOMPARE(receiver.warnings, QStringList());
        compareWithImport(receiver, source);
    }

    void givesThoseOfARealGroup() {
        MURMR_NEED_SHARED();
        const auto source = live::readForReplay(test::sharedPath("data/image-sorting/group-1"), {}, Job());
        test::Listening receiver;
        QCOMPARE(live::replay(source, receiver.replaying()), "group-1");
        receiver.stop();
        compareWithImport(receiver, source);
    }

    void losesAndDoublesNothingOverBrokenConnections() {
        const ImportedSession source = simulated({.sampleRate = 10});
        test::Listening receiver;
        FlakyLink link(receiver.endpoint.port, 70'001);
        live::ReplayOptions options = receiver.replaying();
        options.port = link.serverPort();
        live::replay(source, options);
        receiver.stop();
        QVERIFY(link.cuts >= 12);
        compareWithImport(receiver, source);
        QVERIFY(receiver.recording().problems.empty());
        QVERIFY(std::ranges::equal(receiver.recording().participants, source.recording.participants, {},
                                   &Participant::pose, &Participant::pose));
    }

    void neverOverwritesASession() {
        test::Listening receiver;
        QCOMPARE(live::replay(simulated(), receiver.replaying()), "simulated-1");
        QCOMPARE(live::replay(simulated({.people = 2}), receiver.replaying()), "simulated-1 (2)");
        QCOMPARE(receiver.session(0).members.size(), 4U);
        QCOMPARE(receiver.session(1).members.size(), 2U);
        QCOMPARE(receiver.windows.back().session, "simulated-1 (2)");
    }

    void trustsOnlyThePinnedCertificate() {
        const QTemporaryDir folder;
        const live::ReceiverOptions secure{.identityFile = folder.filePath("identity.pem")};
        test::Listening receiver(secure);
        QCOMPARE(receiver.endpoint.fingerprint.size(), 64);
        QVERIFY(!QFile::permissions(secure.identityFile).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));

        live::ReplayOptions options = receiver.replaying();
        options.fingerprint = QString(64, '0');
        QVERIFY(test::refusalOf([&] { live::replay(simulated(), options); })
                    ->what.text()
                    .contains("another fingerprint"));
        options.fingerprint.clear();
        QVERIFY(test::refusalOf([&] { live::replay(simulated(), options); }));
        QVERIFY(receiver.status.headsets.empty());

        const ImportedSession source = simulated({.sampleRate = 30});
        live::replay(source, receiver.replaying());
        receiver.stop();
        compareWithImport(receiver, source);
        QCOMPARE(test::Listening(secure).endpoint.fingerprint, receiver.endpoint.fingerprint);

        test::writeFile(secure.identityFile, "no key");
        QCOMPARE(test::Listening(secure).failure->file, secure.identityFile);
    }

    void hasTheFinalPatternsAndPhasesFromTheStart() {
        const auto prepared = [](int index) {
            return prepareSession(simulateSession({}, index).recording, {}, {});
        };
        const Patterns trained = findPatterns(std::vector{prepared(0), prepared(1), prepared(2)}, {}, Job());
        const Patterns offline = applyModel(trained.model, std::vector{prepared(3)}, {}, Job());

        test::Listening receiver({.model = SavedModel{trained.model, {}}});
        live::replay({simulateSession({}, 3).recording}, receiver.replaying());
        receiver.stop();
        const auto same = std::ranges::count_if(offline.windows, [&](const PatternWindow& window) {
            return receiver.windows.at(window.window).patterns.at(window.pair).name ==
                   offline.clusters.at(window.cluster).name;
        });
        QCOMPARE_GE(same, std::ssize(offline.windows) * 9 / 10);
        QCOMPARE(jsonOf(receiver.windows.front())["phase"],
                 offline.phases.at(offline.episodes.front().cluster).name);
    }

    void namesNoPatternAfterAStreamThatIsMissing() {
        const Patterns trained =
            findPatterns(std::vector{prepareSession(simulateSession({}, 0).recording, {}, {})},
                         {.features = {"speech_now", "turn_count", "dist_mean"}}, Job());
        const QRegularExpression ofDistance("apart|reach|close");
        QVERIFY(std::ranges::any_of(
            trained.clusters, [&](const Pattern& pattern) { return pattern.name.contains(ofDistance); }));

        test::Listening receiver({.model = SavedModel{trained.model, {}}});
        live::replay({simulateSession({.hasPose = false}, 1).recording}, receiver.replaying());
        receiver.stop();
        QVERIFY(!receiver.windows.empty());
        for (const live::WindowResult& window : receiver.windows) {
            QVERIFY(window.patterns[0].cluster && !window.patterns[0].name.contains(ofDistance));
        }
    }

    void endsWithThePatternsOfTheOfflineNetwork() {
        const auto prepared = [](const Recording& recording) { return prepareSession(recording, {}, {}); };
        const Patterns trained = findPatterns(std::vector{prepared(simulateSession({}, 0).recording)},
                                              {.clusters = 4, .method = Method::Paper}, Job());
        // It ends with a window, whose z-scores are thus those of the whole session.
        ImportedSession source{simulateSession({}, 1).recording, {.end = 15s + 32s + 26 * 16s}};
        const std::vector whole{prepareSession(source.recording, source.adjustments, {})};
        const Patterns offline = applyModel(trained.model, whole, {}, Job());

        test::Listening receiver({.model = SavedModel{trained.model, {}}});
        live::replay(source, receiver.replaying());
        receiver.stop();
        QCOMPARE(receiver.windows.size(), 27U);
        for (const PatternWindow& window : offline.windows) {
            if (window.window == 26) {
                const live::PairPattern& found = receiver.windows.back().patterns.at(window.pair);
                QCOMPARE(found.name, offline.clusters.at(window.cluster).name);
                QCOMPARE(found.isUnfamiliar, window.isUnfamiliar());
            }
        }
        QVERIFY(jsonOf(receiver.windows.front())["provisional"].toArray().contains("patterns"));
    }

    void findsSpeechInLevelsAsTheImportDoesInSound() {
        const QTemporaryDir folder;
        test::Mixture mixture = test::mixMicrophones(folder.path(), {.people = 3, .duration = 70s}, {});
        ImportedSession source{mixture.recording};
        for (Participant& person : source.recording.participants) {
            person.speech = {{}, 0};
        }
        test::Listening receiver;
        live::ReplayOptions options = receiver.replaying();
        options.sendsLevels = true;
        live::replay(source, options);
        receiver.stop();

        const Session stored = receiver.session();
        const live::WindowResult& last = receiver.windows.at(1);
        QVERIFY(last.provisional.contains(Channel::Conversation));
        for (int person = 0; person < 3; ++person) {
            mixture.recording.participants[person].speech = {stored.members[person].speech, 0};
            const double spoken = toSeconds(stored.members[person].speech.lengthWithin(last.span(), 500ms));
            const Graph graph = last.structure.graphs.at(Channel::Conversation).graph(0);
            QVERIFY(std::abs(graph.edge(person, (person + 1) % 3).weight - spoken) < 1.5);
        }
        QVERIFY(test::speechError(mixture) < 0.1);
    }

    void findsSpeechInOneLevelPerFrame() {
        const QTemporaryDir folder;
        test::Mixture mixture = test::mixMicrophones(folder.path(), {.people = 3, .duration = 70s}, {});
        std::vector<live::Microphone> microphones;
        for (const Participant& person : mixture.recording.participants) {
            live::Microphone& microphone = microphones.emplace_back();
            const auto blockAt = live::levelBlocksOf(person.media.front(), Job());
            for (std::size_t index = 0; index < 700; ++index) {
                const live::LevelBlock block = blockAt(index);
                QJsonArray totals;
                for (const auto& bands : block.decibels) {
                    double power = 0;
                    for (const auto& band : bands.toArray()) {
                        power += std::pow(10, band.toDouble() / 10);
                    }
                    totals << 10 * std::log10(power);
                }
                microphone.add(block.start, totals);
            }
        }
        const auto speech =
            live::Microphone::speechIn({microphones.data(), &microphones[1], &microphones[2]}, {0s, 70s});
        for (std::size_t person = 0; person < 3; ++person) {
            mixture.recording.participants[person].speech = {speech[person], 0};
        }
        QVERIFY(test::speechError(mixture) < 0.1);
    }
};

MURMR_TEST(ReplayTest)

} // namespace murmr

#include "replay_test.moc"
