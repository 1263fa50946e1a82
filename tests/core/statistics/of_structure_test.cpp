#include "tests/core/statistics/hand_study.h"
#include "tests/support/recordings.h"
#include "tests/support/runner.h"

namespace murmr::test {

class OfStructureTest : public QObject {
    Q_OBJECT

    std::optional<HandStudy> m_study;

    /// Conversation density is ½, 1, ½, 1 in the first, and ½ throughout the second.
    void addTwoPairs() {
        m_study->add("turns", {talking("A", {4, 4, 4, 4}), talking("B", {0, 4, 0, 2})});
        m_study->add("monologue", {talking("A", {4, 4, 4, 4}), talking("B", {0, 0, 0, 0})});
    }

    static Participant placed(Participant person, float x) {
        person.pose = standing({x, 1, 1}, {0s, 10s});
        return person;
    }

    /// Of three people, with one window that is the whole session.
    static GraphSeries triangle(const Numbers& weights) {
        GraphSeries series(3, 2);
        for (int i = 0; const auto [a, b] : pairsOf(3)) {
            series.edge(0, a, b) = series.edge(0, b, a) = series.edge(1, a, b) =
                series.edge(1, b, a) = {weights[i++], 1};
        }
        return series;
    }

private Q_SLOTS:
    void init() { m_study.emplace(); }

    void comparesSessionsWithWindows() {
        addTwoPairs();
        const Answer answer = m_study->compute("variation");
        QVERIFY(isClose(answer.numbers("session_cv, window_cv, sessions, windows",
                                       {{"channel", "conversation"}, {"metric", "density"}}),
                        {std::sqrt(0.125) / 0.75, std::sqrt(0.375 / 7) / 0.625, 2, 8}));
        QVERIFY(isClose(answer.numbers("window_cv", {{"channel", "conversation"}, {"metric", "clustering"}}),
                        {unknown}));
        QVERIFY(answer.numbers("window_cv", {{"channel", "proximity"}}).empty());
    }

    void screensEachSession() {
        addTwoPairs();
        m_study->add("silent", {placed({"A"}, 1), placed({"B"}, 2)});
        const Answer answer = m_study->compute("screening");
        QVERIFY(isClose(answer.numbers("reciprocity_range, reciprocity_sd, fused_density"),
                        {1, std::sqrt(1.0 / 3), 0.75, 0, 0, 0.5, unknown, unknown, unknown}));
        QVERIFY(answer.remarksOn("silent"));
    }

    void countsTiersWithinEachSession() {
        addTwoPairs();
        // Weighted reciprocity is 0, 1, 0, ⅔, with a mean of 0.417 and a deviation of 0.433.
        QVERIFY(isClose(
            m_study->compute("tiers").numbers(
                "low, middle, high", {{"channel", "conversation"}, {"metric", "weighted_reciprocity"}}),
            {0, 3, 1, unknown, unknown, unknown}));
    }

    void namesTheSubgroupsOfEachWindow() {
        m_study->add("pairs", {placed({"A"}, 1), placed({"B"}, 5), placed({"C"}, 1.25), placed({"D"}, 5.25)});
        m_study->add("pause", {talking("A", {0, 4}), talking("B", {0, 4})});
        const Answer answer = m_study->compute("subgroups");
        QCOMPARE(answer.texts("members"), (QStringList{"A + C | B + D", "", "A + B"}));
        QVERIFY(isClose(answer.numbers("start, subgroups, modularity"),
                        {0, 2, 0.5, 0, unknown, unknown, 10, 1, 0}));
    }

    void findsTheChannelThatTheFusionRestsOn() {
        // Scaled and added, the pairs weigh ⅓ + 1, ⅔ + ½ and 1 + 0: the order of proximity.
        Structure structure{
            {{0s, 10s}, {0s, 10s}},
            {{Channel::Attention, triangle({1, 2, 3})}, {Channel::Proximity, triangle({10, 5, 0})}}};
        structure.fusion = fitFusion(structure.graphs, structure.spans, 1);
        structure.graphs[Channel::Fused] = fuse(structure.graphs, structure.spans, structure.fusion);
        m_study->add("speech only", {talking("A", {4, 4}), talking("B", {0, 4})});
        m_study->run.sessions.emplace_back().structure = structure;

        const Answer ablation = m_study->compute("ablation");
        QCOMPARE(ablation.texts("without", {{"scope", "session"}}), (QStringList{"attention", "proximity"}));
        QVERIFY(isClose(ablation.numbers("rho, n, window_rho"), {1, 1, 1, -1, 1, -1, 1, 3, 1, -1, 3, -1}));
        QVERIFY(ablation.remarksOn("speech only"));
        QVERIFY(isClose(
            m_study->compute("loadings").numbers("loading_mean, loading_sd, weight_mean, negative_sessions"),
            {1, unknown, 1, 0, std::sqrt(0.5), unknown, 0.5, 0, -std::sqrt(0.5), unknown, 0.5, 1}));
    }

    void sweepsEachThreshold() {
        std::vector<Interval> brief;
        for (Time start = 0s; start < 10s; start += 1s) {
            brief.push_back({start, start + 600ms});
        }
        std::vector people{placed(speaker("A", brief), 1), placed(talking("B", {4}), 1.4F),
                           placed(talking("C", {3}), 2.1F)};
        people[0].gaze = lookingAt("cube", {0s, 1010ms});
        people[1].gaze = lookingAt("cube", {1s, 2s});
        m_study->run.settings.minSpeech = 400ms;
        m_study->add("trio", people);
        const Answer answer = m_study->compute("sensitivity");
        const auto at = [&](const char* setting, double value) {
            return answer.numbers("is_chosen, edge_rho, window_edge_rho, mean_weight",
                                  {{"setting", setting}, {"value", value}});
        };
        QVERIFY(isClose(at("min_speech", 0.4), {1, 1, 1, 13.0 / 3}));
        // A falls from first to last.
        QVERIFY(isClose(at("min_speech", 0.75), {0, -0.5, -0.5, 7.0 / 3}));
        QVERIFY(
            isClose(answer.numbers("centrality_rho", {{"setting", "min_speech"}, {"value", 0.75}}), {-0.5}));
        QVERIFY(isClose(at("min_gaze", 0), {0, unknown, unknown, 0.01}));
        QVERIFY(isClose(at("min_gaze", 0.013), {1, unknown, unknown, 0}));
        QVERIFY(isClose(at("near", 0.75), {0, 0.5, 0.5, 20.0 / 3}));
        QVERIFY(isClose(at("near", 0.3), {0, unknown, unknown, 0}));
    }

    void comparesConditions() {
        // Beside A's 8 s, these give a weighted reciprocity of 1, ⅔, 0.4 and 0.
        const std::array conditions{"mixed", "mixed ", "screen", "screen", "lone", ""};
        for (int i = 0; const double seconds : {8, 4, 2, 0, 8, 8}) {
            m_study->add("s" + QString::number(i), {talking("A", {4, 4}), talking("B", {0, seconds})},
                         conditions.at(i));
            ++i;
        }
        m_study->setClusters(2, {"00", "0.", "01", "11", "..", "00"});
        const Answer answer = m_study->compute("conditions");
        const RowFilter reciprocity{{"channel", "conversation"}, {"metric", "weighted_reciprocity"}};
        QCOMPARE(answer.texts("condition, other", reciprocity),
                 (QStringList{"lone", "", "mixed", "", "screen", "", "mixed", "screen"}));
        QVERIFY(isClose(
            answer.numbers("value, low, high", reciprocity),
            {1, unknown, unknown, 5.0 / 6, 2.0 / 3, 1, 0.2, 0, 0.4, 5.0 / 6 - 0.2, 2.0 / 3 - 0.4, 1}));
        QVERIFY(isClose(answer.numbers("value, sessions", {{"pattern", "p0"}}),
                        {unknown, 0, 1, 2, 0.25, 2, 0.75, 2}));
        QVERIFY(answer.remarksOn("s5") && answer.remarksOn("lone"));
    }

    void saysHowToGiveConditions() {
        addTwoPairs();
        const Answer answer = m_study->compute("conditions");
        QVERIFY(answer.table.rows.empty() && answer.remarksOn("session.json"));
    }
};

MURMR_TEST(OfStructureTest)

} // namespace murmr::test

#include "of_structure_test.moc"
