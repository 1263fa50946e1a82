#include "core/report/content/pattern_methods.h"

#include "core/report/content/wording.h"
#include "core/temporal/markov/options.h"
#include "core/temporal/paper/training.h"

namespace murmr::report {
namespace {

QString indicatorsText(const Patterns& patterns) {
    QStringList observed;
    for (const auto& [stream, text] :
         {std::pair(FeatureStream::Speech, Text::tr("talk (the shares of speech and of overlap, changes of "
                                                    "speaker, and the main speaker's lead)")),
          {FeatureStream::Gaze,
           Text::tr("joint gaze (its share of the time, its fixations and its objects)")},
          {FeatureStream::Pose,
           Text::tr("distance (its logarithm, and the speed, tempo and direction of its change)")}}) {
        if (std::ranges::count(patterns.features, stream, streamOf) > 0) {
            observed << text;
        }
    }
    return Text::tr("Every %1 s, each group and each pair was described by indicators of %2, in the same "
                    "units for the whole study.")
        .arg(stepLength.count())
        .arg(listText(observed));
}

QString markovText() {
    return Text::tr("Two hidden Markov models with normal emissions gave each group a sequence of phases, "
                    "and each pair a sequence of "
                    "patterns whose probabilities depend on the phase. Missing indicators were left out of "
                    "the likelihood.");
}

QString countText(const Run& run) {
    return (run.settings.clusters ? Text::tr("The number of patterns was set to %1.")
                                  : Text::tr("The number of patterns, %1, was chosen from the data."))
        .arg(run.patterns->clusters.size());
}

QString phaseFitText(const Patterns& patterns) {
    return Text::tr("The models were fitted by Viterbi training, joining the two most alike states until all "
                    "lay at least %1 standard "
                    "deviations apart. The phases, of which there were %2, were then refined by the "
                    "Baum–Welch algorithm.")
        .arg(numberText(markov::Options().leastSeparation, 2))
        .arg(patterns.phases.size());
}

QString featuresText(const Patterns& patterns) {
    QStringList features;
    std::ranges::transform(patterns.features, std::back_inserter(features), featureKey);
    return Text::tr("Each pair was described every second by these features, z-scored per pair: %1.")
        .arg(features.join(", "));
}

QStringList defaultSentences(const Run& run) {
    const Patterns& patterns = *run.patterns;
    QStringList sentences{indicatorsText(patterns), markovText()};
    if (patterns.trainedWindows == 0) {
        return sentences << Text::tr("The models were saved from an earlier analysis with %1 patterns, and "
                                     "applied without further fitting.")
                                .arg(patterns.clusters.size());
    }
    sentences << phaseFitText(patterns);
    sentences
        << (patterns.quality.isWeak && !run.settings.clusters
                ? Text::tr("The data was cut into %1 patterns all the same.").arg(patterns.clusters.size())
                : countText(run));
    if (isKnown(patterns.quality.stability)) {
        sentences << Text::tr("Fitted on either half of the sessions alone, the patterns agreed with an "
                              "adjusted Rand index of %1.")
                         .arg(numberText(patterns.quality.stability, 2));
    }
    return sentences;
}

QStringList networkSentences(const Run& run) {
    const Patterns& patterns = *run.patterns;
    QStringList sentences{featuresText(patterns)};
    if (patterns.trainedWindows == 0) {
        sentences << Text::tr("A saved convolutional and recurrent autoencoder assigned the windows to its "
                              "%1 patterns, without further training.")
                         .arg(patterns.clusters.size());
    } else if (patterns.method == PatternMethod::FirstRelease) {
        sentences << Text::tr("The windows were clustered by those components of their summaries that last "
                              "over time, and a convolutional and "
                              "recurrent autoencoder was trained to reproduce these clusters, with seed %1. "
                              "This is not the paper's method.")
                         .arg(run.settings.seed)
                  << countText(run);
    } else {
        const paper::Options options;
        sentences << Text::tr("A convolutional and recurrent autoencoder embedded the windows in %1 "
                              "dimensions. It was trained on %L2 windows with seed %3, "
                              "for %4 epochs on a reconstruction loss and %5 more with a k-means clustering "
                              "loss of weight %L6.")
                         .arg(latentSize)
                         .arg(patterns.trainedWindows / (options.reconstructionEpochs + options.jointEpochs))
                         .arg(run.settings.seed)
                         .arg(options.reconstructionEpochs)
                         .arg(options.jointEpochs)
                         .arg(options.clusterWeight)
                  << countText(run);
    }
    if (isKnown(patterns.quality.stability)) {
        sentences << Text::tr("Restarts of k-means agreed with a mean adjusted Rand index of %1.")
                         .arg(numberText(patterns.quality.stability, 2));
    }
    if (!patterns.phases.empty()) {
        sentences << Text::tr("The groups' phases came from MURMR's hidden Markov model.");
    }
    return sentences;
}

} // namespace

QString patternMethods(const Run& run) {
    const PatternQuality& quality = run.patterns->quality;
    QStringList sentences =
        run.patterns->method == PatternMethod::Markov ? defaultSentences(run) : networkSentences(run);
    if (isKnown(quality.silhouette + quality.nullSilhouette)) {
        sentences << Text::tr(
                         "The silhouette of the window summaries was %1, against %2 for shuffled streams.")
                         .arg(numberText(quality.silhouette, 2), numberText(quality.nullSilhouette, 2));
    }
    if (quality.isWeak) {
        sentences << Text::tr("The structure was judged weak.");
    }
    return sentences.join(' ');
}

} // namespace murmr::report
