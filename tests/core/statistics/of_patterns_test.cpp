#include "core/statistics/tables/pattern_examples.h"
#include "tests/core/statistics/hand_study.h"
#include "tests/support/recordings.h"
#include "tests/support/runner.h"

namespace murmr::test {

class OfPatternsTest : public QObject {
    Q_OBJECT

    std::optional<HandStudy> m_study;
    const RowFilter m_density{{"channel", "conversation"}, {"metric", "density"}};

    /// Conversation density is 1 in the windows in which B speaks, and ½ in the others.
    void addPair(const QString& name, const Numbers& secondsOfB) {
        m_study->add(name, {talking("A", Numbers(secondsOfB.size(), 4)), talking("B", secondsOfB)});
    }

    /// Near for two windows and then far for two, without speech.
    void addPartingPair(const QString& name) {
        m_study->add(
            name,
            {{.name = "A", .pose = standing({1, 1, 1}, {0s, 40s})},
             {.name = "B", .pose = joined(standing({2, 1, 1}, {0s, 19s}), standing({5, 1, 1}, {20s, 40s}))}});
    }

    RowFilter densityWith(RowFilter more) const {
        more.insert(m_density.begin(), m_density.end());
        return more;
    }

private Q_SLOTS:
    void init() { m_study.emplace(); }

    void listsProfilesAndEvidence() {
        addPair("s", {0, 0, 0, 0, 0});
        m_study->setClusters(2, {"0.010"});
        m_study->run.patterns->evidence = {{2, 9, 0.4, 1, 0.1}, {3, 7, 0.3, 0.8, 0.9}};
        m_study->run.patterns->quality.isWeak = true;
        const Answer profiles = m_study->compute("profiles");
        QVERIFY(isClose(profiles.numbers("windows, share, dominance_ratio, dist_mean"),
                        {3, 0.75, 0.5, unknown, 1, 0.25, 1.5, unknown}));
        QVERIFY(profiles.remarksOn("Weak structure"));
        QVERIFY(isClose(m_study->compute("k_evidence").numbers("k, confusion, is_chosen"),
                        {2, 0.1, 1, 3, 0.9, 0}));
    }

    void measuresGenerality() {
        m_study->add("trio", {talking("A", {4, 4}), talking("B", {4, 4}), talking("C", {4, 4})});
        addPair("pair", {4, 4});
        m_study->setClusters(3, {"00", "11", "..", "11"});
        const Answer answer = m_study->compute("generality");
        QCOMPARE(answer.table.columns.mid(0, 4).join(','),
                 "cluster,group_entropy,pair_entropy,actor_entropy");
        QVERIFY(isClose(answer.numbers("group_entropy, pair_entropy, actor_entropy"),
                        {0, 0, 1, 1, 1, 2, unknown, unknown, unknown}));
        QVERIFY(isClose(answer.numbers("largest_group_entropy, largest_pair_entropy, largest_actor_entropy",
                                       {{"pattern", "p0"}}),
                        {1, std::log2(3), std::log2(5)}));
    }

    void oneCoincidenceIsNoEvidenceOfAssociation() {
        addPair("s", {0, 0, 0, 4, 4, 4});
        m_study->setClusters(2, {"000111"});
        const Answer answer = m_study->compute("association");
        QCOMPARE(answer.table.columns.mid(0, 6).join(','), "channel,metric,chi2,p,cramers_v,n");
        QVERIFY(
            isClose(answer.numbers("chi2, p, cramers_v, n", m_density), {6, std::erfc(std::sqrt(3)), 1, 6}));
        // Two of the six shifts line up as well.
        QVERIFY(isClose(answer.numbers("p_shift", m_density), {1.0 / 3}, 0.05));
        QVERIFY(answer.numbers("n", {{"metric", "clustering"}}).empty());
        QVERIFY(answer.remarksOn("Conversation: Clustering"));
    }

    void theSameInManySessionsIs() {
        for (int i = 0; i < 6; ++i) {
            addPair(QString::number(i), {0, 0, 0, 4, 4, 4, 4});
        }
        m_study->setClusters(2, QStringList(6, "000111."));
        QVERIFY(
            isClose(m_study->compute("association").numbers("n, p_shift", m_density), {36, 0.001}, 0.002));
    }

    void countsTransitionsAndStaysWithinAPairAndNotAcrossGaps() {
        addPair("first", Numbers(8));
        addPair("second", Numbers(3));
        m_study->setClusters(3, {"00110.11", "000"});
        const Answer transitions = m_study->compute("transitions");
        QVERIFY(isClose(transitions.numbers("count"), {3, 1, 0, 1, 2, 0, 0, 0, 0}));
        QVERIFY(isClose(transitions.numbers("probability"),
                        {0.75, 0.25, 0, 1.0 / 3, 2.0 / 3, 0, unknown, unknown, unknown}));
        QVERIFY(isClose(transitions.numbers("share_of_changes", {{"from_pattern", "p0"}}), {unknown, 1, 0}));
        QVERIFY(isClose(m_study->compute("dwell").numbers("stays, cut_short, mean, longest"),
                        {3, 3, 20, 30, 2, 1, 20, 20, 0, 0, unknown, unknown}));
    }

    void measuresTheChangeAtTransitions() {
        addPair("s", {0, 4, 4, 0, 0, 4});
        m_study->setClusters(2, {"01101."});
        const Answer answer = m_study->compute("transition_change");
        const QString columns = "mean_change, mean_absolute_change, n";
        QVERIFY(isClose(answer.numbers(columns, densityWith({{"step", "transition"}})),
                        {0.25, 0.25, 2, -0.5, 0.5, 1}));
        QVERIFY(isClose(answer.numbers(columns, densityWith({{"step", "any_transition"}})), {0, 1.0 / 3, 3}));
        QVERIFY(isClose(answer.numbers(columns, densityWith({{"step", "any_stay"}})), {0, 0, 1}));
    }

    void aMetricThatFollowsPeaksAtAPositiveLag() {
        addPair("s", {0, 0, 4, 0, 0, 4, 4, 0});
        m_study->setClusters(2, {"01001100"});
        const Answer answer = m_study->compute("lagged_correlation");
        QVERIFY(isClose(answer.numbers("r, n", densityWith({{"lag", 10.0}})), {-1, 7, 1, 7}));
        QVERIFY(isClose(answer.numbers("r", densityWith({{"lag", 0.0}})), {1.0 / 15, -1.0 / 15}));
    }

    void aDifferenceBetweenGroupsIsNoLaggedCorrelation() {
        addPair("lively", {4, 4, 4});
        addPair("quiet", {0, 0, 0});
        m_study->setClusters(2, {"000", "111"});
        QVERIFY(
            isClose(m_study->compute("lagged_correlation").numbers("r", m_density), Numbers(18, unknown)));
    }

    void explainsPatternsByTheFeatureThatPartsThem() {
        addPartingPair("first");
        addPartingPair("second");
        m_study->setClusters(2, {"0011", "0011"});
        const Answer rules = m_study->compute("rules");
        QVERIFY(rules.texts("rule").at(0).startsWith("dist_mean <= "));
        QVERIFY(isClose(rules.numbers("windows, precision, recall, held_out_fidelity"),
                        {4, 1, 1, 1, 4, 1, 1, 1}));
        QVERIFY(isClose(m_study->compute("shapley").numbers("mean_absolute_shap, mean_shap_in_pattern"),
                        {0, 0, 0.5, 0.5, 0, 0, 0.5, 0.5}));
    }

    void holdsOutWholeSessions() {
        addPartingPair("first");
        m_study->setClusters(2, {"0011"});
        QVERIFY(isClose(m_study->compute("rules").numbers("precision, held_out_fidelity"),
                        {1, unknown, 1, unknown}));
        addPartingPair("contrary");
        m_study->setClusters(2, {"0011", "1.00"});
        QCOMPARE(m_study->compute("rules").numbers("held_out_fidelity").at(0), 0.0);
    }

    void choosesTypicalWindowsFromDifferentSessions() {
        m_study->run.settings.stride = 5s;
        addPair("first", Numbers(3));
        addPair("second", Numbers(2));
        m_study->setClusters(2, {"00000", "000"});
        for (std::size_t i = 0; const float code : {0.0F, 0.1F, -0.2F, 5.0F, -6.0F, 0.3F, 7.0F, -6.2F}) {
            m_study->run.patterns->windows[i++].latent[3] = code;
        }
        // Window 1 is nearer to the mean than 5 and 2, but overlaps window 0.
        QCOMPARE(examplesOf(m_study->run, PatternLevel::Pairs, 0, 3), (std::vector<std::size_t>{0, 5, 2}));
        QVERIFY(examplesOf(m_study->run, PatternLevel::Pairs, 1, 3).empty());

        const Interval third = m_study->run.sessions[0].structure.windows()[2];
        m_study->run.patterns->episodes = {{.pair = wholeGroup, .cluster = 1, .span = third}};
        QCOMPARE(examplesOf(m_study->run, PatternLevel::Groups, 1, 3), std::vector<std::size_t>{2});
    }
};

MURMR_TEST(OfPatternsTest)

} // namespace murmr::test

#include "of_patterns_test.moc"
