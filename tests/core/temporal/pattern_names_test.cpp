#include "core/temporal/pattern_names.h"
#include "tests/support/runner.h"

namespace murmr {

class PatternNamesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesWhatStandsOutOnceForEachTopic() {
        const std::vector<Pattern> patterns{{{}, 0, {-1, -0.5, -0.4, 0, 1.4, -1.2, 0}},
                                            {{}, 0, {-0.4, 0.9, 0, 0, 0, 0, unknown}},
                                            {{}, 0, {0.1, 0, 0, 0, 0, 0, 0}}};
        QCOMPARE(patternNames(patterns, defaultFeatures()),
                 (QStringList{"Farther apart + quieter", "One voice", "Near average"}));
    }

    void keepsNamesApart() {
        const Pattern plain{{}, 0, {1, 0, 0, 0, -2, 0, 0}};
        const Pattern looking{{}, 0, {1, 0, 0, 0.5, -2, 0, 0}};
        QCOMPARE(patternNames(std::array{plain, looking, plain}, defaultFeatures()),
                 (QStringList{"Closer + more turn-taking (1)", "Closer + more turn-taking + more shared gaze",
                              "Closer + more turn-taking (2)"}));
    }
};

MURMR_TEST(PatternNamesTest)

} // namespace murmr

#include "pattern_names_test.moc"
