#include "core/temporal/surrogate.h"
#include "core/temporal/window_sample.h"
#include "tests/core/temporal/planted/planted_study.h"
#include "tests/support/runner.h"

#include <set>

namespace murmr {

class SamplingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLargeStudyIsSampledAcrossItsSessions() {
        const Settings settings;
        const auto one = seriesOf(test::simulatedStudy({.duration = 30min}, 1).sessions, defaultFeatures(),
                                  settings, Job());
        const StudySeries study(200, one[0]);
        const WindowSample sample(study, settings, Job());
        QVERIFY(sample.size() > 15'000 && sample.size() <= 16'000);
        std::set<std::size_t> sessions;
        std::ranges::transform(sample.places(), std::inserter(sessions, sessions.end()),
                               &WindowSample::Place::session);
        QVERIFY(sessions.size() > 40 && *sessions.rbegin() > 190);

        for (const auto& [earlier, later] : sample.groupLinks(2)) {
            const auto& from = sample.places()[earlier];
            const auto& to = sample.places()[later];
            QVERIFY(from.session == to.session && from.pair != to.pair);
            QVERIFY(to.firstSecond >= from.firstSecond + 24 && to.firstSecond <= from.firstSecond + 40);
        }
    }

    void aSurrogateKeepsAmountsAndGaps() {
        const Session session = test::simulatedStudy({.trackingLoss = 0.2}, 1).sessions[0];
        const Dyad& dyad = session.dyads.back();
        const Session surrogate = surrogateOf(session, dyad, 0);
        const IntervalSet& speech = session.members[dyad.pair.b].speech;
        QVERIFY(surrogate.members[1].speech != speech);
        QCOMPARE(surrogate.members[1].speech.length(), speech.length());

        std::vector<double> before = dyad.distances;
        std::vector<double> after = surrogate.dyads[0].distances;
        QVERIFY(std::ranges::equal(before, after, {}, isKnown, isKnown));
        std::erase_if(before, std::not_fn(isKnown));
        std::erase_if(after, std::not_fn(isKnown));
        QVERIFY(before != after && std::ranges::is_permutation(before, after));

        QCOMPARE(surrogate.dyads[0].jointFixations.size(), dyad.jointFixations.size());
        for (const ObjectGaze& object : surrogate.dyads[0].jointFixations) {
            QVERIFY(std::ranges::all_of(
                object.spans, [&](Interval span) { return dyad.gazeCoverage.contains(span.start); }));
        }
    }
};

MURMR_TEST(SamplingTest)

} // namespace murmr

#include "sampling_test.moc"
