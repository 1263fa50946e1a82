#include "core/import/import.h"
#include "core/live/cues.h"
#include "core/live/window_analysis.h"
#include "tests/support/recordings.h"
#include "tests/support/runner.h"

namespace murmr {
namespace {

/// The cues after each window of the first 143 s.
QStringList cuesOf(const Recording& recording) {
    live::WindowAnalysis analysis({}, nullptr);
    std::vector<live::Cue> cues;
    while (analysis.nextWindow().end <= 143s) {
        cues = cuesAfter(*analysis.analyse(recording, {}), cues);
    }
    QStringList texts;
    std::ranges::transform(cues, std::back_inserter(texts), &live::Cue::text);
    return texts;
}

Participant standingSpeaker(const QString& name, Interval speech, double x) {
    Participant person = test::speaker(name, {speech});
    person.pose = test::standing({x, 1, 1}, {0s, 150s});
    return person;
}

} // namespace

class CuesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nameWhoIsLeftOutAndSinceWhen() {
        const Recording recording{.participants = {standingSpeaker("A", {0s, 150s}, 0),
                                                   standingSpeaker("B", {0s, 150s}, 0.3),
                                                   standingSpeaker("C", {0s, 45s}, 5)}};
        QCOMPARE(cuesOf(recording),
                 (QStringList{"C has been left out for 1:36.", "C has not spoken for 1:36."}));
    }

    void doNotTakeAListenerOrMissingDataForSomeoneLeftOut() {
        const Recording recording{.participants = {standingSpeaker("A", {0s, 150s}, 0),
                                                   standingSpeaker("B", {}, 0.2),
                                                   standingSpeaker("C", {}, 0.4),
                                                   {"D"}}};
        QCOMPARE(cuesOf(recording),
                 (QStringList{"A has done most of the talking for 2:08.", "B has not spoken for 2:08.",
                              "C has not spoken for 2:08."}));
    }

    void leaveNoOneOutWhereAllWorkAlone() {
        std::vector<Interval> remarks;
        for (Time time = 0s; time < 150s; time += 20s) {
            remarks.push_back({time, time + 1s});
        }
        const Recording recording{.participants = {test::speaker("A", remarks), test::speaker("B", remarks),
                                                   standingSpeaker("C", {}, 0)}};
        QCOMPARE(cuesOf(recording), QStringList{"C has not spoken for 2:08."});
    }

    void nameSubgroups() {
        Recording recording;
        for (const auto& [name, x] : {std::pair("A", 0.0), {"B", 4.0}, {"C", 0.3}, {"D", 4.3}}) {
            recording.participants.push_back({.name = name, .pose = test::standing({x, 1, 1}, {0s, 150s})});
        }
        QCOMPARE(cuesOf(recording), QStringList{"The group has been split into A, C | B, D for 2:08."});
    }
};

MURMR_TEST(CuesTest)

} // namespace murmr

#include "cues_test.moc"
