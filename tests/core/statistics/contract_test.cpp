#include "core/base/parallel.h"
#include "core/demo/simulation.h"
#include "tests/core/statistics/hand_study.h"
#include "tests/support/runner.h"

#include <random>

namespace murmr::test {

/// What every statistic promises, on awkward studies.
class ContractTest : public QObject {
    Q_OBJECT

    /// With random clusters, and a window in five without one.
    static void fill(HandStudy& study, const std::vector<SimulationOptions>& sessions, int clusters) {
        std::mt19937 engine(1);
        QStringList timelines;
        for (int index = 0; const SimulationOptions& options : sessions) {
            study.add("%1 <b>" + QString::number(index),
                      simulateSession(options, index).recording.participants,
                      index % 2 == 0 ? "even" : "odd");
            for (std::size_t pair = 0; pair < pairsOf(options.people).size(); ++pair) {
                QString timeline(std::ssize(study.run.sessions.back().structure.windows()), '.');
                for (QChar& digit : timeline) {
                    digit =
                        clusters > 0 && engine() % 5 > 0 ? QString::number(engine() % clusters)[0] : digit;
                }
                timelines << timeline;
            }
            ++index;
        }
        study.setClusters(clusters, timelines);
    }

    static bool isWellFormed(const Chart& chart) {
        const std::size_t size = chart.kind == Chart::Kind::Lines ? chart.x.size() : chart.categories.size();
        return !chart.title.isEmpty() && !chart.series.empty() && chart.categories.size() <= 30 &&
               std::ranges::all_of(chart.series, [&](const ChartSeries& series) {
                   return series.values.size() == size && series.low.size() == series.high.size() &&
                          (series.low.empty() || series.low.size() == size);
               });
    }

    static bool isSameAndFinite(const Cell& first, const Cell& second) {
        const double* number = std::get_if<double>(&first);
        if (number == nullptr) {
            return first == second;
        }
        return isKnown(*number) ? first == second && std::isfinite(*number)
                                : !isKnown(std::get<double>(second));
    }

    static void checkAll(const HandStudy& study) {
        for (const Statistic& statistic : allStatistics()) {
            if (statistic.isSlow) {
                continue;
            }
            const QByteArray key = statistic.key.toUtf8();
            const Answer answer = study.compute(statistic.key);
            QVERIFY2(!answer.table.rows.empty() || !answer.remarks.isEmpty(), key);
            QVERIFY2(answer.charts.size() <= 3 && std::ranges::all_of(answer.charts, isWellFormed), key);
            const ThreadLimit limit(1);
            QVERIFY2(std::ranges::equal(answer.table.rows, study.compute(statistic.key).table.rows,
                                        [&](const auto& first, const auto& second) {
                                            return std::ssize(first) == answer.table.columns.size() &&
                                                   std::ranges::equal(first, second, isSameAndFinite);
                                        }),
                     key);
        }
    }

private Q_SLOTS:
    void holdsWithMixedGroupsAndMissingChannels() {
        HandStudy study;
        fill(study,
             {{.duration = 3min},
              {.people = 2, .duration = 2min, .hasGaze = false},
              {.people = 6, .duration = 2min, .hasSpeech = false, .trackingLoss = 0.5},
              {.people = 3, .duration = 4min, .hasGaze = false, .hasPose = false}},
             10);
        checkAll(study);
    }

    void holdsForOnePairInOneWindow() {
        HandStudy study;
        study.add("brief", {talking("A", {4}), talking("B", {0})}, "only");
        study.setClusters(1, {"0"});
        checkAll(study);
    }

    void holdsForManySessions() {
        HandStudy study;
        fill(study, std::vector<SimulationOptions>(32, {.people = 2, .duration = 1min}), 2);
        checkAll(study);
    }

    void holdsWithoutClustersOrPatterns() {
        HandStudy study;
        fill(study, {{.duration = 2min}}, 0);
        checkAll(study);
        study.run.patterns.reset();
        checkAll(study);
    }

    void stopsInTheMiddle() {
        HandStudy study;
        fill(study, std::vector<SimulationOptions>(3, {.duration = 1min}), 3);
        for (const char* key : {"subgroups", "ablation", "sensitivity", "conditions", "rules", "shapley",
                                "association", "transition_change", "lagged_correlation"}) {
            std::stop_source stop;
            const Job job(stop.get_token(), [&](Stage, double) { stop.request_stop(); });
            QVERIFY_THROWS_EXCEPTION(Cancelled, study.compute(key, job));
        }
    }

    void repeatsTheCaveatsOfASession() {
        HandStudy study;
        fill(study, {{.duration = 1min}}, 2);
        study.run.sessions[0].caveats.hasSeparateOrigins = true;
        QVERIFY(study.compute("variation").remarksOn("origin. This concerns %1 <b>0."));
    }
};

MURMR_TEST(ContractTest)

} // namespace murmr::test

#include "contract_test.moc"
