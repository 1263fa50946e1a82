// Prints the speech and clock errors on mixtures with a known truth, the false matches between unrelated
// files, and the time for long recordings. Arguments choose among the parts: errors, unrelated, time.

#include "core/audio/microphones.h"

#include "core/base/parallel.h"
#include "core/demo/demo_study.h"
#include "core/media/probe.h"
#include "tests/core/audio/mixture.h"
#include "tests/support/files.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>

#include <atomic>
#include <cstdio>
#include <numeric>

namespace murmr::test {
namespace {

/// The detector's constants were chosen on other seeds.
constexpr std::uint64_t firstSeed = 5000;

struct Condition {
    const char* name = nullptr;
    ConversationOptions talk;
    Acoustics acoustics;
    /// Those without a microphone are among the session's people.
    bool listsEveryone = true;
};

std::vector<Condition> conditions(const QString& voices) {
    const ConversationOptions talk{.duration = 3min, .voicesFolder = voices};
    const auto group = [&](int people, std::optional<int> turnsOfFirst = {}) {
        return ConversationOptions{
            .people = people, .duration = 3min, .voicesFolder = voices, .turnsOfFirst = turnsOfFirst};
    };
    return {
        {"Bleed -20 to -7 dB", talk, {}},
        {"Bleed -7 dB", talk, {.leastBleed = -7, .reverberationSeconds = 0.3}},
        {"Bleed -20 dB", talk, {.mostBleed = -20}},
        {"No echo, noise -40 dB", talk, {.noise = -40, .reverberationSeconds = 0}},
        {"Echo 0.8 s", talk, {.reverberationSeconds = 0.8}},
        {"Noise -25 dB", talk, {.noise = -25}},
        {"Noise -15 dB", talk, {.noise = -15}},
        {"Gains within 15 dB either way", talk, {.gainSpread = 15}},
        {"Bleed that wanders 5 dB", talk, {.mostBleed = -12, .wander = 5}},
        {"Half of the turns overlap", {.duration = 3min, .voicesFolder = voices, .overlap = 0.5}, {}},
        {"Long silences",
         {.duration = 5min, .voicesFolder = voices, .pauseSeconds = 25},
         {.latestStart = 30s}},
        {"One of three never speaks", group(3, 0), {}},
        {"One of five speaks twice", group(5, 2), {}},
        {"Two people", group(2), {.sampleRates = {8000, 44'100}}},
        {"Twenty people", group(20), {}},
        {"Synthetic voices", {.duration = 3min}, {}},
        {"Offsets to 10 s, 150 ppm", talk, {.latestStart = 10s, .largestDriftPpm = 150}},
        {"Offsets to 5 min of 12, 150 ppm",
         {.duration = 12min, .voicesFolder = voices},
         {.latestStart = 5min, .earliestStop = 1min, .largestDriftPpm = 150}},
        {"One of four has no microphone", talk, {.microphones = 3}},
        {"One microphone, bleed -20 dB", talk, {.mostBleed = -20, .microphones = 1}},
        {"One microphone, bleed -20 to -7 dB", talk, {.microphones = 1}},
        {"One of three has no microphone", group(3), {.microphones = 2}},
        {"Three, and an unlisted talker", talk, {.microphones = 3}, false},
        {"Two, and an unlisted talker", group(3), {.microphones = 2}, false},
    };
}

void printErrors(const QString& voices) {
    constexpr std::size_t seeds = 6;
    std::printf("%-38s %12s %8s %12s %6s\n", "Six mixtures each", "speech, mean", "worst", "clock, worst",
                "notes");
    for (std::uint64_t seed = firstSeed; const Condition& condition : conditions(voices)) {
        std::vector<double> speech(seeds);
        std::vector<Time> clocks(seeds);
        std::atomic<int> doubts = 0;
        parallelFor(seeds, [&](std::size_t index) {
            const QTemporaryDir folder;
            ConversationOptions talk = condition.talk;
            talk.seed = seed + index;
            Mixture mixture = mixMicrophones(folder.path(), talk, condition.acoustics);
            if (condition.listsEveryone) {
                mixture.recording.participants.resize(talk.people);
            }
            analyseMicrophones(mixture.recording, {}, Job());
            doubts += std::ranges::any_of(
                          mixture.recording.problems,
                          [](const Problem& problem) { return problem.what.text().contains("microphone"); })
                          ? 1
                          : 0;
            speech[index] = 100 * speechError(mixture);
            clocks[index] = clockError(mixture);
        });
        seed += seeds;
        std::printf("%-38s %11.1f%% %7.1f%% %9.1f ms %6d\n", condition.name,
                    std::reduce(speech.begin(), speech.end()) / seeds, std::ranges::max(speech),
                    1000 * toSeconds(std::ranges::max(clocks)), doubts.load());
    }
}

/// Recorded voices draw on the same few utterances, so these files do share moments, in another order.
void printFalseMatches(const QString& voices, const char* label) {
    constexpr std::size_t files = mostParticipants;
    for (const std::chrono::seconds duration : {20s, 60s, 240s}) {
        std::vector<QTemporaryDir> folders(files);
        Recording recording{.participants = std::vector<Participant>(files)};
        parallelFor(files, [&](std::size_t index) {
            const ConversationOptions talk{
                .seed = 2 * firstSeed + index, .duration = duration, .voicesFolder = voices};
            recording.participants[index] =
                mixMicrophones(folders[index].path(), talk, {.microphones = 1}).recording.participants[0];
        });
        analyseMicrophones(recording, {}, Job());
        const auto matched =
            std::ranges::count(recording.participants, ClockMethod::Sound,
                               [](const Participant& person) { return person.media[0].clockMethod; });
        std::printf("Of %zu unrelated files of %.0f s with %s voices, %td were matched\n", files,
                    toSeconds(duration), label, matched);
    }
}

double secondsToAnalyse(Recording& recording) {
    QElapsedTimer timer;
    timer.start();
    analyseMicrophones(recording, {}, Job());
    return static_cast<double>(timer.elapsed()) / 1000;
}

void printTimes(const QString& voices) {
    const QTemporaryDir folder;
    Mixture mixture =
        mixMicrophones(folder.path(), {.seed = firstSeed, .duration = 33min, .voicesFolder = voices},
                       {.latestStart = 5min, .largestDriftPpm = 150, .sampleRates = {48'000}});
    const double seconds = secondsToAnalyse(mixture.recording);
    std::printf("Four 30-minute microphones at 48 kHz: %.1f s, speech error %.1f%%, clock error %.1f ms\n",
                seconds, 100 * speechError(mixture), 1000 * toSeconds(clockError(mixture)));

    const DemoOptions demo{.sessions = 1};
    writeDemoStudy(folder.filePath("demo"), demo, Job());
    Recording session = simulateSession(demo.simulation, 0).recording;
    for (Participant& person : session.participants) {
        const QString path = folder.filePath("demo/" + session.name + '/' + person.name + "/video.mp4");
        person.media.push_back({path, probeMedia(path).duration, true, true});
    }
    std::printf("The four videos of a demo session: %.2f s\n", secondsToAnalyse(session));
}

} // namespace
} // namespace murmr::test

int main(int argc, char** argv) {
    using namespace murmr::test;
    const QCoreApplication application(argc, argv);
    const auto isChosen = [&](const char* part) {
        return argc == 1 || QCoreApplication::arguments().contains(part);
    };
    const QString voices = sharedPath("data/voices");
    if (isChosen("errors")) {
        printErrors(voices);
    }
    if (isChosen("unrelated")) {
        printFalseMatches(voices, "recorded");
        printFalseMatches({}, "synthetic");
    }
    if (isChosen("time")) {
        printTimes(voices);
    }
}
