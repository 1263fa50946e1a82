#include "core/coding/sampling.h"

#include "core/base/text.h"
#include "core/coding/codebook.h"
#include "core/coding/coefficients.h"
#include "core/coding/draw.h"
#include "core/project/coding_store.h"
#include "core/temporal/results/pattern_names.h"

namespace murmr::coding {
namespace {

/// 2 for each person with a video of most of the window, or else 1 where there is any sound or picture.
int meritOf(const Footage& footage) {
    int videos = 0;
    for (const std::vector<MediaFile>& files : footage.media) {
        videos += static_cast<int>(std::ranges::any_of(files, [&](const MediaFile& file) {
            return file.hasPicture &&
                   file.span().clippedTo(footage.span).length() > footage.span.length() * 0.9;
        }));
    }
    return videos > 0 ? 2 * videos : static_cast<int>(!footage.media[0].empty() || !footage.media[1].empty());
}

Problems shortfallsOf(const std::vector<Candidate>& drawn, const Run& run, int size) {
    Problems problems;
    if (std::ssize(drawn) < size) {
        problems.push_back({Text::tr("The sample has only %1 windows, since all others overlap one of them.")
                                .arg(drawn.size())});
    }
    const std::vector<Pattern>& patterns = run.patterns->clusters;
    for (int cluster = 0; cluster < std::ssize(patterns); ++cluster) {
        const auto count = std::ranges::count(drawn, cluster, &Candidate::cluster);
        if (count < std::ssize(drawn) / std::ssize(patterns)) {
            problems.push_back({Text::tr("“%1” is too rare for an even share, and has %2 of the windows.")
                                    .arg(patternTitle(patterns[cluster].name), QString::number(count))});
        }
    }
    if (const auto blank = std::ranges::count(drawn, 0, &Candidate::merit); blank > 0) {
        problems.push_back({Text::tr("Windows of the sample with neither video nor sound: %1.").arg(blank)});
    }
    return problems;
}

} // namespace

std::vector<Prediction> predictionsOf(const Run& run) {
    std::vector<Prediction> predictions;
    for (std::size_t index = 0; index < run.sessions.size(); ++index) {
        const SessionResult& session = run.sessions[index];
        std::vector<Place> places;
        for (const Pair pair : pairsOf(static_cast<int>(session.people.size()))) {
            const QString a = session.entry.adjustments.recordedNameOf(session.people[pair.a]);
            const QString b = session.entry.adjustments.recordedNameOf(session.people[pair.b]);
            places.push_back({session.entry.folderName, std::min(a, b), std::max(a, b)});
        }
        for (const PatternWindow& window : run.windowsOf(index)) {
            if (window.cluster != noCluster) {
                predictions.push_back(
                    {&window, places.at(window.pair), session.structure.windows()[window.window]});
            }
        }
    }
    return predictions;
}

Sample emptySampleOf(Store& store, const Run& run) {
    Sample sample{.run = run.id};
    for (int cluster = 0; const Pattern& pattern : run.patterns->clusters) {
        sample.patterns.push_back({store.codeOfPattern(run, cluster++), pattern.windowCount});
    }
    return sample;
}

Problems drawSample(Project& project, const Run* run, const SampleRequest& request, const Job& job) {
    const std::vector<Prediction> predictions =
        run != nullptr ? predictionsOf(*run) : std::vector<Prediction>();
    if (predictions.empty()) {
        throw InputError({Text::tr("There are no patterns to draw a sample from."),
                          Text::tr("Analyse the project in full first."), project.path()});
    }
    CodingData codingData = loadCodingData(project, run, job.part(0, 0.5));
    std::set<QString> folders;
    for (const SessionResult& session : run->sessions) {
        folders.insert(session.entry.folderName);
    }
    addFrames(codingData.frames, folders, project, run, job.part(0.5, 1));

    std::vector<Candidate> candidates;
    candidates.reserve(predictions.size());
    for (const auto& [window, place, span] : predictions) {
        candidates.push_back({window->session, window->pair, window->cluster, span,
                              meritOf(codingData.frames.at(place.folder).footageOf(place, span))});
    }
    const Sample before = codingData.currentSample() != nullptr ? *codingData.currentSample() : Sample();
    QStringList coders;
    for (const auto& [coder, share] : before.shares) {
        coders << coder;
    }

    std::vector<Candidate> drawn;
    project.transaction([&] {
        Store store(project);
        WindowIndex index(codingData);
        Sample sample = emptySampleOf(store, *run);
        sample.seed = request.seed;
        for (const std::size_t i : drawFrom(candidates, request.size, request.seed)) {
            drawn.push_back(candidates[i]);
            sample.clusters[index.findOrAdd(store, predictions[i].place, predictions[i].span)] =
                candidates[i].cluster;
        }
        offerPatterns(project, sample);
        store.putSample(sharedOut(codingData, sample, request.coders.value_or(coders),
                                  request.percentTwice.value_or(before.percentTwice)));
        job.checkpoint();
    });
    return shortfallsOf(drawn, *run, request.size);
}

QString precisionOfSample(int size, int patterns) {
    const auto points = [](int count) {
        const Score widest = proportion(count / 2.0, std::max(count, 1));
        return qRound(50 * (widest.high - widest.low));
    };
    const int each = size / std::max(patterns, 1);
    return Text::tr("With %1 windows, the 95% interval of the accuracy spans at most ±%2 points. With %3 for "
                    "each pattern, that of its precision spans at most ±%4.")
        .arg(size)
        .arg(points(size))
        .arg(each)
        .arg(points(each));
}

} // namespace murmr::coding
