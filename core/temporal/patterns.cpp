#include "core/temporal/patterns.h"

#include "core/base/text.h"
#include "core/temporal/decoded_study.h"
#include "core/temporal/features/feature_choice.h"
#include "core/temporal/features/summaries.h"
#include "core/temporal/paper/network_loader.h"
#include "core/temporal/paper/training.h"
#include "core/temporal/pattern_model.h"
#include "core/temporal/results/pattern_names.h"
#include "core/temporal/results/window_table.h"

namespace murmr {
namespace {

constexpr std::size_t fewestWindowsPerCluster = 2;

QStringList namesOf(const std::vector<Pattern>& patterns) {
    QStringList names;
    std::ranges::transform(patterns, std::back_inserter(names), &Pattern::name);
    return names;
}

/// Gives patterns a saved model's names, but for automatic ones that rest on a stream which this study lacks.
void takeNames(std::vector<Pattern>& patterns, const QStringList& saved, std::span<const float> behaviour) {
    for (qsizetype c = 0; c < saved.size(); ++c) {
        if (nameForKnown(saved[c], static_cast<int>(c), behaviour) == saved[c] ||
            patterns[c].windowCount == 0 || saved.contains(patterns[c].name)) {
            patterns[c].name = saved[c];
        }
    }
}

/// One study on its way from sessions to patterns.
class PatternSearch {
public:
    PatternSearch(Patterns& patterns, std::span<const Session> sessions, const Settings& settings,
                  const Job& job)
        : m_patterns(patterns), m_sessions(sessions), m_study(sessions, patterns.features, settings, job),
          m_table(patterns, sessions, m_study) {
        for (const SessionIndicators& session : m_study.indicators) {
            m_indicators.push_back(&session);
        }
    }

    void learn(const Job& job) {
        std::optional<markov::Fit> fit =
            job.run(Stage::Train, 0, 0.2, [&](const Job& part) { return fitMarkov(part); });
        m_patterns.quality.isWeak = !fit || fit->search.distinct < fewestPatterns;
        if (clusterLimit() < fewestPatterns || !fit) {
            giveUp(Text::phrase("There are too few windows with data to find patterns in."));
            return;
        }
        if (fit->model.patterns.states() < fewestPatterns) {
            giveUp(Text::phrase("All windows are alike, so there are no patterns to tell apart."));
            return;
        }
        PatternModel model{.features = m_patterns.features,
                           .window = settings().window,
                           .isWeak = m_patterns.quality.isWeak};
        const DecodedStudy decoded = decodeAndNumber(fit->model, job.part(0.2, 0.25));
        if (m_patterns.method == PatternMethod::Markov) {
            judge(*fit, job.part(0.25, 0.4));
            describe(decoded, fit->model, job.part(0.4, 1));
            model.learnt = fit->model;
            model.phaseNames = namesOf(m_patterns.phases);
        } else {
            model.learnt = trainNetwork(job.part(0.25, 1));
        }
        model.names = namesOf(m_patterns.clusters);
        model.familiar =
            familiarWindowsOf(m_study.places, [&](std::size_t i) { return summaryAt(i, model); });
        m_patterns.model = writeModel(model);

        const int wanted = settings().clusters.value_or(fewestPatterns);
        if (const auto found = std::ranges::count_if(m_patterns.clusters, &Pattern::windowCount);
            found < wanted) {
            m_patterns.problems.push_back(
                {Text::phrase("The windows are too few or too alike for %1 patterns, and fall into %2.")
                     .arg(wanted)
                     .arg(found)});
        }
    }

    void apply(const PatternModel& model, const Job& job) {
        const IndicatorMeans recorded = meansOver(m_study.behaviour, {0, m_study.size()});
        m_patterns.quality.isWeak = model.isWeak;
        if (const auto* network = std::get_if<NetworkModel>(&model.learnt)) {
            addOwnPhases(job.part(0, 0.2));
            const auto loaded = newNetwork(job);
            loaded->setWeights(network->weights);
            const Points codes = job.run(Stage::Train, 0.2, 0.3, [&](const Job& part) {
                return paper::codesOf(*loaded, m_study.values, part);
            });
            m_table.describe(codes, paper::clustersOf(m_study, codes, network->centroids, network->context),
                             network->centroids.size(), job.part(0.3, 1));
        } else {
            const auto& chains = std::get<markov::Model>(model.learnt);
            const DecodedStudy decoded = job.run(Stage::Train, 0, 0.1, [&](const Job& part) {
                return DecodedStudy(chains, m_study, m_sessions, part);
            });
            addPhases(decoded, chains);
            takeNames(m_patterns.phases, model.phaseNames, recorded);
            describe(decoded, chains, job.part(0.1, 1));
        }
        takeNames(m_patterns.clusters, model.names, recorded);
        m_table.setNovelty([&](std::size_t i) { return noveltyOf(summaryAt(i, model), model.familiar); },
                           job);
    }

    /// Those that this study has by itself.
    void addOwnPhases(const Job& job) {
        if (auto fit = job.run(Stage::Train, 0, 0.9, [&](const Job& part) { return fitMarkov(part); })) {
            decodeAndNumber(fit->model, job.part(0.9, 1));
        }
    }

private:
    const Settings& settings() const { return m_study.settings; }
    int clusterLimit() const { return static_cast<int>(m_study.size() / fewestWindowsPerCluster); }
    std::vector<float> summaryAt(std::size_t window, const PatternModel& model) const {
        return model.summaryOf(m_study.values[window], m_study.behaviour[window]);
    }

    std::optional<int> givenCount() const {
        return settings().clusters
                   ? std::optional(std::max(std::min(*settings().clusters, clusterLimit()), fewestPatterns))
                   : std::nullopt;
    }

    void giveUp(const Phrase& reason) {
        m_patterns.quality.isWeak = true;
        m_patterns.problems.push_back(
            {reason, Text::phrase("Add longer sessions, or choose a shorter window or other features.")});
    }

    std::optional<markov::Fit> fitMarkov(const Job& job) const {
        markov::Options options;
        options.mostPatterns = std::clamp(clusterLimit(), fewestPatterns, options.mostPatterns);
        return markov::fit(m_indicators, givenCount(), options, job);
    }

    DecodedStudy decodeAndNumber(markov::Model& model, const Job& job) {
        return job.run(Stage::Train, 0, 1, [&](const Job& part) {
            DecodedStudy decoded(model, m_study, m_sessions, part);
            decoded.renumber(model);
            addPhases(decoded, model);
            return decoded;
        });
    }

    void addPhases(const DecodedStudy& decoded, const markov::Model& model) {
        m_patterns.phases = decoded.phases(model.phases.states());
        m_patterns.episodes = decoded.episodes(m_patterns.method == PatternMethod::Markov);
    }

    void judge(const markov::Fit& fit, const Job& job) {
        for (const auto& [states, candidate] : fit.search.candidates) {
            if (states >= fewestPatterns && std::cmp_less_equal(states, markov::Options().mostPatterns)) {
                m_patterns.evidence.push_back(
                    {.k = static_cast<double>(states), .separation = candidate.separation});
            }
        }
        m_patterns.trainedWindows = fit.search.trainedSteps * stepLength / settings().window + 1;
        m_patterns.quality.stability = job.run(Stage::SelectK, 0, 1, [&](const Job& part) {
            return markov::splitHalfAgreement(m_indicators, static_cast<int>(fit.model.patterns.states()), {},
                                              part);
        });
    }

    void describe(const DecodedStudy& decoded, const markov::Model& model, const Job& job) {
        m_table.describe(comparablePoints(m_study.behaviour), decoded.windowPatterns(),
                         model.patterns.states(), job);
    }

    std::unique_ptr<Network> newNetwork(const Job& job) const {
        return createNetwork({static_cast<int>(m_patterns.features.size()),
                              static_cast<int>(settings().window.count()), settings().seed},
                             job);
    }

    NetworkModel trainNetwork(const Job& job) {
        const paper::Options options;
        // The wait for libtorch is no part of any stage.
        const auto network = newNetwork(job);
        const paper::Training training =
            paper::train(*network, settings().isFast ? fastSampleOf(m_study, options) : m_study.values,
                         givenCount(), settings().seed, options, job.part(0, 0.85));
        for (const paper::CountTrial& trial : training.trials) {
            m_patterns.evidence.push_back(
                {static_cast<double>(trial.k), trial.inertia, trial.silhouette, trial.stability});
        }
        m_patterns.trainedWindows = training.windowCount;
        m_patterns.quality.stability = training.stability;

        const Points codes = job.run(Stage::Train, 0.85, 0.87, [&](const Job& part) {
            return paper::codesOf(*network, m_study.values, part);
        });
        const Labels nearest = assignToNearest(codes, training.centroids).labels;
        const Labels labels = numberedBySize(nearest);
        Indices origins;
        for (const Indices& members : membersOf(labels)) {
            origins.push_back(nearest[members.front()]);
        }
        m_table.describe(codes, labels, origins.size(), job.part(0.87, 1));
        return {network->weights(), training.centroids.subset(origins)};
    }

    Patterns& m_patterns;
    std::span<const Session> m_sessions;
    StudyWindows m_study;
    WindowTable m_table;
    std::vector<const SessionIndicators*> m_indicators;
};

} // namespace

Patterns findPatterns(std::span<const Session> sessions, const Settings& settings, const Job& job) {
    Patterns patterns;
    if (settings.method == Method::Paper) {
        patterns.method = PatternMethod::Paper;
        preloadNetwork();
    }
    PatternSearch search = job.run(Stage::Features, 0, 0.1, [&](const Job& part) {
        patterns.features = chooseFeatures(sessions, settings, patterns.problems, part.silent());
        return PatternSearch(patterns, sessions, settings, part);
    });
    search.learn(job.part(0.1, 1));
    return patterns;
}

Patterns applyModel(const QByteArray& model, std::span<const Session> sessions, const Settings& settings,
                    const Job& job) {
    const PatternModel saved = readModel(model);
    if (saved.window != settings.window) {
        throw InputError({Text::phrase("The model was trained on windows of %1 s, not %2 s.")
                              .arg(saved.window.count())
                              .arg(settings.window.count()),
                          Text::phrase("Set “window” to %1.").arg(saved.window.count())});
    }
    Patterns patterns{.features = saved.features, .model = model};
    if (std::holds_alternative<NetworkModel>(saved.learnt)) {
        patterns.method = PatternMethod::Paper;
        preloadNetwork();
    }
    PatternSearch search = job.run(Stage::Features, 0, 0.1, [&](const Job& part) {
        return PatternSearch(patterns, sessions, settings, part);
    });
    search.apply(saved, job.part(0.1, 1));
    return patterns;
}

Patterns findPhases(const Session& session, const Settings& settings, const Job& job) {
    Patterns patterns{.features = defaultFeatures()};
    PatternSearch(patterns, {&session, 1}, settings, job.silent()).addOwnPhases(job.silent());
    return {.phases = patterns.phases, .episodes = patterns.episodes};
}

} // namespace murmr
