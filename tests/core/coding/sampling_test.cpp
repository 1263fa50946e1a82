#include "core/coding/draw.h"
#include "core/coding/sampling.h"
#include "core/project/coding_store.h"
#include "tests/core/coding/tables.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <random>

namespace murmr::test {

using namespace coding;

class SamplingTest : public QObject {
    Q_OBJECT

    /// Five sessions of very different lengths, with half-overlapping windows and clusters of 70, 20 and 10%.
    static std::vector<Candidate> unevenStudy() {
        std::seed_seq seed{3};
        std::mt19937 engine(seed);
        std::vector<Candidate> candidates;
        for (int session = 0; session < 5; ++session) {
            for (int i = 0; i < 6 * (30 << session); ++i) {
                const Time start = i / 6 * 16s;
                candidates.push_back({session,
                                      i % 6,
                                      std::array{0, 0, 0, 0, 0, 0, 0, 1, 1, 2}.at(engine() % 10),
                                      {start, start + 32s}});
            }
        }
        return candidates;
    }

    static std::size_t overlapsIn(const std::vector<Candidate>& candidates,
                                  const std::vector<std::size_t>& drawn) {
        std::size_t overlaps = 0;
        for (const std::size_t i : drawn) {
            overlaps += std::ranges::count_if(drawn, [&](std::size_t j) {
                return i < j && candidates[i].session == candidates[j].session &&
                       candidates[i].pair == candidates[j].pair &&
                       !candidates[i].span.clippedTo(candidates[j].span).isEmpty();
            });
        }
        return overlaps;
    }

private Q_SLOTS:
    void isEvenBalancedAndWithoutOverlap() {
        const std::vector<Candidate> candidates = unevenStudy();
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const auto drawn = drawFrom(candidates, 90, seed);
            std::map<int, int> perCluster;
            std::map<int, int> perSession;
            for (const std::size_t i : drawn) {
                ++perCluster[candidates[i].cluster];
                ++perSession[candidates[i].session];
            }
            QCOMPARE(perCluster, (std::map<int, int>{{0, 30}, {1, 30}, {2, 30}}));
            QVERIFY(
                std::ranges::all_of(perSession, [](auto entry) { return std::abs(entry.second - 18) <= 1; }));
            QCOMPARE(overlapsIn(candidates, drawn), 0U);
            QCOMPARE(drawn, drawFrom(candidates, 90, seed));
            QVERIFY(drawn != drawFrom(candidates, 90, seed + 1));
        }
        QCOMPARE(overlapsIn(candidates, drawFrom(candidates, candidates.size(), 0)), 0U);
    }

    void prefersWindowsWithMedia() {
        std::vector<Candidate> candidates = unevenStudy();
        for (Candidate& candidate : candidates) {
            candidate.merit = candidate.pair == 2 ? 0 : 4;
        }
        QVERIFY(std::ranges::none_of(drawFrom(candidates, 90, 0),
                                     [&](std::size_t i) { return candidates[i].pair == 2; }));
    }

    void saysWhereItFallsShort() {
        CodingStudy study;
        const Problems problems = drawSample(*study.project, &study.run, {.size = 100});
        QVERIFY(problems.at(0).what.text().contains("only 36"));
        QVERIFY(problems.at(1).what.text().contains("neither video nor sound: 36"));
        QVERIFY(refusalOf([&] { drawSample(*study.project, nullptr, {}); }));
        QVERIFY(precisionOfSample(100, 4).contains("±10 points"));
    }

    void sharesOutAQuarterTwice() {
        CodingStudy study;
        drawSample(*study.project, &study.run,
                   {.size = 24, .coders = QStringList{"simulated-coder-1", "simulated-coder-2"}});
        CodingData codingData = study.codingData();
        const auto first = windowsFor(codingData, "simulated-coder-1");
        const auto second = windowsFor(codingData, "simulated-coder-2");
        QCOMPARE(first.size(), 15U);
        QCOMPARE(second.size(), 15U);
        std::map<int, int> twice;
        for (const auto& [window, cluster] : codingData.currentSample()->clusters) {
            twice[cluster] +=
                static_cast<int>(std::ranges::count(first, window) + std::ranges::count(second, window)) - 1;
        }
        QCOMPARE(twice, (std::map<int, int>{{0, 2}, {1, 2}, {2, 2}}));
        QVERIFY(windowsFor(codingData, "simulated-coder-3") != windowsFor(codingData, "simulated-coder-4"));

        for (const WindowId window : first) {
            Store(*study.project).setLabel("simulated-coder-1", window, Answer{noneOfThese});
        }
        codingData = study.codingData();
        const Sample again = sharedOut(codingData, *codingData.currentSample(),
                                       {"simulated-coder-1", "simulated-coder-2", "simulated-coder-3"}, 25);
        QCOMPARE(again.shares.at("simulated-coder-1"), std::set<WindowId>(first.begin(), first.end()));
        QVERIFY(refusalOf([&] { sharedOut(codingData, again, {"Model"}, 25); }));
    }

    void offersTheNewestPatternsAndTheUsersCodes() {
        CodingStudy study;
        drawSample(*study.project, &study.run, {.size = 6});
        Store(*study.project).addCode({.name = "Off task", .isOffered = true});
        study.analyse({"Red", "Lime", "Navy"});
        drawSample(*study.project, &study.run, {.size = 6});
        QStringList names;
        std::ranges::transform(study.codingData().codebook(), std::back_inserter(names), &Code::name);
        QCOMPARE(names, QStringList({"Red", "Off task", "Lime", "Navy", "none of these", "cannot tell"}));
    }
};

MURMR_TEST(SamplingTest)

} // namespace murmr::test

#include "sampling_test.moc"
