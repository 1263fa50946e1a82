// Times the stages of finding patterns in simulated groups of four, 32 minutes a session, and the network's
// fused layers against libtorch's own. The arguments are numbers of sessions; by default 12 and 100.

#include "core/temporal/paper/network_loader.h"
#include "tests/core/numeric/support/numeric_support.h"
#include "tests/core/temporal/planted/planted_study.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <cstdio>

namespace {

using namespace murmr;

double secondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

double trustworthinessOf(const Patterns& patterns) {
    Points codes(patterns.windows.size(), latentSize);
    Points map(patterns.windows.size(), 3);
    for (std::size_t i = 0; i < codes.size(); ++i) {
        std::ranges::copy(patterns.windows[i].latent, codes[i].begin());
        std::ranges::copy(patterns.windows[i].umap, map[i].begin());
    }
    return test::trustworthiness(codes, map);
}

void timeStudy(int sessions, const char* method, const Settings& settings) {
    const test::PlantedStudy study = test::simulatedStudy({.duration = 32min}, sessions);
    const Job job;
    Patterns patterns;
    const double total = secondsOf([&] { patterns = findPatterns(study.sessions, settings, job); });
    auto stages = job.secondsPerStage();
    std::printf("| %-11s | %8d | %7zu |", method, sessions, patterns.windows.size());
    for (const Stage stage :
         {Stage::Features, Stage::SelectK, Stage::Train, Stage::Silhouette, Stage::Umap}) {
        std::printf(" %10.2f |", stages[stage]);
    }
    std::printf(" %5.2f | %5.3f | %15.3f |\n", total, test::recovery(study, patterns.windows),
                trustworthinessOf(patterns));
}

double windowsPerSecond(bool useStockLayers) {
    constexpr int steps = 60;
    const Points values = test::randomBlobs(256, 7 * 32, 1, 0);
    const TrainingBatch batch{test::startsOf(values), std::vector<float>(values.size() * latentSize)};
    const auto network = createNetwork({.features = 7, .seconds = 32, .useStockLayers = useStockLayers});
    network->train(batch, 1e-3);
    return steps * static_cast<double>(values.size()) / secondsOf([&] {
               for (int step = 0; step < steps; ++step) {
                   network->train(batch, 1e-3);
               }
           });
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    std::printf("Loading libtorch: %.2f s\n", secondsOf([] { createNetwork({7, 32}); }));
    std::printf("Training steps, windows per second: %.0f fused, %.0f stock\n\n", windowsPerSecond(false),
                windowsPerSecond(true));
    std::puts("| Method      | Sessions | Windows |   Features |   Choose k |      Train | Silhouette |      "
              " UMAP | Total "
              "|   ARI | Trustworthiness |");
    const QStringList sizes = QCoreApplication::arguments().mid(1);
    for (const QString& size : sizes.isEmpty() ? QStringList{"12", "100"} : sizes) {
        timeStudy(size.toInt(), "default", {});
        timeStudy(size.toInt(), "paper, fast", {.method = Method::Paper, .isFast = true});
        timeStudy(size.toInt(), "paper", {.method = Method::Paper});
    }
}
