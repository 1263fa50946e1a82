// Prints how well planted modes are recovered, for each kind of study in both simulators: the mean and the
// worst score of five studies, with the number of patterns left to the method.
//
// usage: benchmark_pattern_recovery [PART_OF_A_KIND'S_NAME [FOLDER]]
//
// With a folder, the first study of each row also gets the paper's method, and is written there as features
// with their planted modes, for against_hmmlearn.py.

#include "tests/core/temporal/planted/planted_study.h"

#include <QCoreApplication>
#include <QDir>

#include <cstdio>
#include <fstream>
#include <numeric>

namespace {

using namespace murmr;
using test::DiceOptions;

/// Seeds that played no part in developing the method.
constexpr std::uint64_t firstSeed = 301;
constexpr std::uint64_t lastSeed = 305;

enum class Score { Windows, Seconds, LeastRecall, None };

struct Kind {
    const char* name = nullptr;
    SimulationOptions options;
    int sessions = 6;
    Time duration = 32min;
    /// Set for a kind that only the second simulator has.
    std::optional<DiceOptions> dice;
    Score score = Score::Windows;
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
    {"speech only", {.hasGaze = false, .hasPose = false}},
    {"one 8-minute session", {}, 1, 8min},
    {"one mode a group", {.modes = 3}, 9, 32min, DiceOptions{.keepsToOneMode = true}},
    {"a presenter", {.modes = 5}, 6, 32min, DiceOptions{.hasPresenter = true}},
    {"split in two",
     {.modes = 2},
     6,
     32min,
     DiceOptions{.parting = DiceOptions::Parting::Halves},
     Score::LeastRecall},
    {"one left out",
     {.modes = 2},
     6,
     32min,
     DiceOptions{.parting = DiceOptions::Parting::OneLeftOut},
     Score::LeastRecall},
    {"phases of 25 to 60 s",
     {},
     6,
     32min,
     DiceOptions{.shortestPhase = 25s, .longestPhase = 60s},
     Score::Seconds},
    {"noise", {.modes = 1}, 6, 32min, {}, Score::None},
    {"random walks", {.modes = 1}, 6, 32min, DiceOptions{.wanders = true}, Score::None},
};

double scoreOf(Score score, const test::PlantedStudy& study, const Patterns& found) {
    if (score != Score::Seconds) {
        const test::Outcomes outcomes = test::windowOutcomes(study, found.windows);
        return score == Score::Windows ? outcomes.adjustedRandIndex() : outcomes.leastRecall();
    }
    if (found.method == PatternMethod::Markov) {
        return test::secondOutcomes(study, found.episodes).adjustedRandIndex();
    }
    // A network's window speaks for the stride around its middle.
    const Settings settings;
    std::vector<Episode> stretches;
    for (const PatternWindow& window : found.windows) {
        const Time start =
            settings.skip + window.window * settings.stride + (settings.window - settings.stride) / 2;
        stretches.push_back(
            {window.session, window.pair, window.cluster, 1, {start, start + settings.stride}});
    }
    return test::secondOutcomes(study, stretches).adjustedRandIndex();
}

void writeFeatures(const test::PlantedStudy& study, const std::vector<Feature>& features,
                   const QString& path) {
    std::ofstream file(path.toStdString());
    file << "session,pair,time,phase,mode";
    for (const Feature feature : features) {
        file << ',' << featureKey(feature).toStdString();
    }
    for (std::size_t session = 0; session < study.sessions.size(); ++session) {
        for (std::size_t pair = 0; const Dyad& dyad : study.sessions[session].dyads) {
            std::vector<std::vector<double>> series(features.size());
            std::ranges::transform(features, series.begin(), [&](Feature feature) {
                return featureSeries(study.sessions[session], dyad, feature, {});
            });
            const std::vector<Phase>& phases = study.pairPhases[session][pair];
            for (std::size_t row = 0; row < series.front().size(); ++row) {
                const Time time = Settings().skip + atSecond(static_cast<std::int64_t>(row));
                const auto phase = std::ranges::upper_bound(phases, time + 500ms, {},
                                                            [](const Phase& one) { return one.span.start; }) -
                                   1;
                file << '\n'
                     << session << ',' << pair << ',' << floorSecond(time) << ',' << phase - phases.begin()
                     << ',' << phase->mode;
                for (const auto& values : series) {
                    file << ',' << values[row];
                }
            }
            ++pair;
        }
    }
}

void printRow(const Kind& kind, bool usesDice, const QString& folder) {
    const char* simulator = usesDice ? "dice" : "demo";
    const char* scoreName = std::array{"windows", "seconds", "recall", ""}.at(static_cast<int>(kind.score));
    std::vector<double> scores;
    double ofPaper = unknown;
    QStringList counts;
    int weak = 0;
    SimulationOptions options = kind.options;
    options.duration = kind.duration;
    for (options.seed = firstSeed; options.seed <= lastSeed; ++options.seed) {
        const test::PlantedStudy study =
            usesDice ? test::diceStudy(options, kind.sessions, kind.dice.value_or(DiceOptions()))
                     : test::simulatedStudy(options, kind.sessions);
        const Patterns found = findPatterns(study.sessions, {}, Job());
        counts << QString::number(found.clusters.size());
        weak += found.quality.isWeak ? 1 : 0;
        if (kind.score == Score::None) {
            continue;
        }
        scores.push_back(scoreOf(kind.score, study, found));
        if (options.seed == firstSeed && !folder.isEmpty()) {
            ofPaper =
                scoreOf(kind.score, study, findPatterns(study.sessions, {.method = Method::Paper}, Job()));
            writeFeatures(
                study, found.features,
                QDir(folder).filePath(QString("%1, %2.%3.csv").arg(kind.name, simulator, scoreName)));
        }
    }
    std::printf("| %-20s | %-9s | %-7s | %-13s | %d of 5 |", kind.name, simulator, scoreName,
                qPrintable(counts.join(", ")), weak);
    if (!scores.empty()) {
        std::printf(" %.2f (%.2f) | %.2f | %.2f |",
                    std::reduce(scores.begin(), scores.end()) / static_cast<double>(scores.size()),
                    std::ranges::min(scores), scores.front(), ofPaper);
    }
    std::puts("");
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    std::puts("| Study | Simulator | Score | k chosen | Weak | Mean (worst) | First study | The paper's "
              "method on it |");
    for (const Kind& kind : kinds) {
        if (QString(kind.name).contains(arguments.value(1))) {
            if (!kind.dice) {
                printRow(kind, false, arguments.value(2));
            }
            printRow(kind, true, arguments.value(2));
        }
    }
}
