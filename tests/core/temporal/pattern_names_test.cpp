#include "core/temporal/results/pattern_names.h"
#include "core/temporal/results/pattern_text.h"
#include "tests/support/runner.h"

namespace murmr {

class PatternNamesTest : public QObject {
    Q_OBJECT

    using Values = std::map<Indicator, double>;

    std::vector<float> m_values;
    Labels m_labels;

    static IndicatorMeans behaviourWith(const Values& values) {
        IndicatorMeans behaviour;
        behaviour.fill(static_cast<float>(unknown));
        for (const auto& [indicator, value] : values) {
            behaviour.at(columnOf(indicator)) = static_cast<float>(value);
        }
        return behaviour;
    }

    void add(int cluster, int windows, const Values& values) {
        for (int i = 0; i < windows; ++i) {
            std::ranges::copy(behaviourWith(values), std::back_inserter(m_values));
            m_labels.push_back(cluster);
        }
    }

    QStringList names(std::size_t clusters) const {
        QStringList all;
        std::ranges::transform(namedPatterns(Points(indicatorCount, m_values), m_labels, clusters),
                               std::back_inserter(all), &Pattern::name);
        return all;
    }

    static Values at(double metres) { return {{Indicator::LogDistance, std::log(metres)}}; }

private Q_SLOTS:
    void init() {
        m_values.clear();
        m_labels.clear();
    }

    void speakOfMetresAndNotOfTheStudysAverage() {
        add(0, 10, at(3.5));
        add(1, 10, at(8));
        add(2, 10, at(0.5));
        QCOMPARE(names(3), (QStringList{"Far apart + about 3.5 m apart", "Far apart + about 8.0 m apart",
                                        "Within reach"}));
    }

    void haveOnePhraseForEachTopic() {
        add(0, 10, {{Indicator::Talk, 0.9}, {Indicator::Monologue, 0.8}, {Indicator::JointGaze, 0.7}});
        add(1, 10, {{Indicator::Talk, 0.05}, {Indicator::Monologue, 0}, {Indicator::JointGaze, 0.01}});
        QCOMPARE(names(2), (QStringList{"One voice + shared gaze", "Near silence + separate gaze"}));
    }

    void mustHoldInTwoThirdsOfTheWindows() {
        add(0, 6, at(0.3));
        add(0, 4, at(1.25));
        add(1, 10, at(5));
        QCOMPARE(names(2).at(0), "Close together");
    }

    void restOnlyOnWhatNearlyAllWindowsHave() {
        add(0, 8, {{Indicator::Talk, 0.1}, {Indicator::LogDistance, 2}});
        add(0, 2, {{Indicator::Talk, 0.1}});
        add(1, 10, {{Indicator::Talk, 0.9}, {Indicator::LogDistance, -1}});
        QCOMPARE(names(2), (QStringList{"Near silence", "Steady talk + within reach"}));
    }

    void differEvenWhereNothingElseDoes() {
        add(0, 3, at(2));
        add(1, 3, at(2));
        QCOMPARE(names(3), (QStringList{"A few steps apart + pattern 0", "A few steps apart + pattern 1",
                                        "Brief episodes"}));
    }

    void loseThePhrasesOfMissingStreamsUnlessTheUserGaveThem() {
        const IndicatorMeans talk = behaviourWith({{Indicator::Talk, 0.1}});
        QCOMPARE(nameForKnown("Little talk + about 2.0 m apart", 3, talk), "Little talk");
        QCOMPARE(nameForKnown("Shared gaze + far apart", 3, talk), "Pattern 3");
        QCOMPARE(nameForKnown("Huddle + far apart", 3, talk), "Huddle + far apart");
    }

    void cardsSpeakInSecondsAndMetres() {
        const IndicatorMeans means = behaviourWith({{Indicator::PairTalk, 0.8},
                                                    {Indicator::PairHandovers, 1 / 3.0},
                                                    {Indicator::LogDistance, std::log(0.6)}});
        QCOMPARE(behaviourText({.behaviour = {means.begin(), means.end()}}, PatternLevel::Pairs),
                 "One of the two speaks 80% of the time, and they swap turns every 3 s. They are about 0.6 m "
                 "apart.");
        const Patterns patterns{.episodes = {{0, wholeGroup, 0, 0.1F, {0s, 90s}},
                                             {0, 0, 0, 0.5F, {0s, 10s}},
                                             {0, 0, 0, 1, {20s, 50s}},
                                             {0, 1, 0, 1, {0s, 60s}}}};
        QCOMPARE(episodesText(patterns, PatternLevel::Pairs, 0),
                 "A typical episode lasts 30 s. The model is 95% sure on average.");
    }
};

MURMR_TEST(PatternNamesTest)

} // namespace murmr

#include "pattern_names_test.moc"
