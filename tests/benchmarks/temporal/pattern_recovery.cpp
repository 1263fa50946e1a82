// Prints how well planted modes are recovered, for each kind of study in both simulators: the mean and the
// worst adjusted Rand index of five studies. An argument keeps only the kinds whose name holds it.

#include "core/numeric/kmeans.h"
#include "core/temporal/summaries.h"
#include "core/temporal/window_table.h"
#include "tests/core/temporal/planted/planted_study.h"

#include <QCoreApplication>

#include <cstdio>
#include <numeric>

namespace {

using namespace murmr;

struct Kind {
    const char* name = nullptr;
    SimulationOptions options;
    int sessions = 6;
    Time duration = 32min;
};

const std::vector<Kind> kinds{
    {"2 modes", {.modes = 2}},
    {"4 modes", {}},
    {"7 modes", {.modes = 7}},
    {"a 5% mode", {.hasRareMode = true}},
    {"groups of 2", {.people = 2}, 12},
    {"groups of 8", {.people = 8}, 2},
    {"10-minute sessions", {}, 12, 10min},
    {"no speech", {.hasSpeech = false}},
    {"no gaze", {.hasGaze = false}},
    {"no pose", {.hasPose = false}},
    {"20% tracking loss", {.trackingLoss = 0.2}},
    {"rhythm only", {.differOnlyInRhythm = true}},
    {"noise", {.modes = 1}},
};

/// k-means on the windows' means and standard deviations, told the true number of modes.
double plainRecovery(const test::PlantedStudy& study, const std::vector<Feature>& features, int modes) {
    Patterns patterns{.features = features};
    const StudySeries series = seriesOf(study.sessions, features, {}, Job());
    WindowTable table(patterns, study.sessions, series, {}, Job());
    const Points summaries = plainSummaries(table.usable(), features.size());
    table.describe(Points(summaries.size(), latentSize), kMeans(summaries, {modes}).best.labels, modes, 0,
                   Job());
    return test::recovery(study, patterns.windows);
}

void printScores(const std::vector<double>& scores) {
    std::printf(" %.2f (%.2f) |",
                std::reduce(scores.begin(), scores.end()) / static_cast<double>(scores.size()),
                std::ranges::min(scores));
}

void printRow(const Kind& kind, const char* simulator, decltype(&test::diceStudy) simulate) {
    std::vector<double> automatic;
    std::vector<double> given;
    std::vector<double> plain;
    QStringList counts;
    int weak = 0;
    SimulationOptions options = kind.options;
    options.duration = kind.duration;
    for (options.seed = 201; options.seed <= 205; ++options.seed) {
        const test::PlantedStudy study = simulate(options, kind.sessions);
        const Patterns found = findPatterns(study.sessions, {.seed = options.seed}, Job());
        counts << QString::number(found.clusters.size());
        weak += found.quality.isWeak ? 1 : 0;
        if (options.modes > 1) {
            // Told the k that it chose anyway, the analysis does the same again.
            const Settings told{.clusters = options.modes, .seed = options.seed};
            const bool isRight = std::ssize(found.clusters) == options.modes;
            automatic.push_back(test::recovery(study, found.windows));
            given.push_back(isRight
                                ? automatic.back()
                                : test::recovery(study, findPatterns(study.sessions, told, Job()).windows));
            plain.push_back(plainRecovery(study, found.features, options.modes));
        }
    }
    std::printf("| %-18s | %-9s | %-13s | %d of 5 |", kind.name, simulator, qPrintable(counts.join(", ")),
                weak);
    if (options.modes > 1) {
        std::ranges::for_each(std::array{automatic, given, plain}, printScores);
    }
    std::puts("");
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    std::puts("| Study              | Simulator | k chosen      | Weak   | k automatic | k given     | "
              "k-means     |");
    for (const Kind& kind : kinds) {
        if (QString(kind.name).contains(QCoreApplication::arguments().value(1))) {
            printRow(kind, "demo", test::simulatedStudy);
            printRow(kind, "dice", test::diceStudy);
        }
    }
}
