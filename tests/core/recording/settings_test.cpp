#include "core/recording/adjustments.h"
#include "core/recording/object_names.h"
#include "core/recording/settings.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <QJsonDocument>

namespace murmr {

class SettingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void surviveText() {
        Settings settings;
        settings.set("min_gaze", "0.1");
        settings.set("clusters", "5");
        settings.set("near", "1.25");
        settings.set("seed", "18446744073709551615");
        settings.set("ignore_objects", "");
        QCOMPARE(settings.minGaze, Time(100ms));
        QVERIFY(settings.ignoredObjects.isEmpty());
        QCOMPARE(Settings::fromJson(settings.toJson()), settings);
    }

    void refuseBadValuesAndStayAsTheyWere() {
        for (const QString assignment : {"window=0", "window=32.5", "stride=-1", "near=nan", "near=0,5",
                                         "skip=inf", "clusters=1", "seed=-1", "features=", "colour=red"}) {
            Settings settings;
            QVERIFY2(test::refusalOf(
                         [&] { settings.set(assignment.section('=', 0, 0), assignment.section('=', 1)); }),
                     qPrintable(assignment));
            QCOMPARE(settings, Settings());
        }
    }

    void cutWindowsThatLieWhollyInside() {
        QCOMPARE(Settings().windowsIn(63s), (std::vector<Interval>{{15s, 47s}, {31s, 63s}}));
        QCOMPARE(Settings().windowsIn(63s - 1us).size(), 1);
    }

    void ignoreSceneryByWholeWord() {
        for (const char* name :
             {"Wall", "wall_2", "SpatialMesh - 17", "LeftHandAnchor", "OVRControllerPrefab", "FLOOR1"}) {
            QVERIFY2(matchesAnyPhrase(name, defaultIgnoredObjects()), name);
        }
        for (const char* name : {"wallet", "handle", "Chandelier", "table"}) {
            QVERIFY2(!matchesAnyPhrase(name, defaultIgnoredObjects()), name);
        }
    }

    void adjustmentsSurviveJson() {
        Adjustments adjustments{"Trial “1”", "control", true, 1'700'000'000'123'456us, std::nullopt, true};
        adjustments.people["A"] = {
            "Z", true, {-3s, 12.5}, true, {{"video.mp4", {1500ms, -40}}}, {90, {1, 2, 3}}};
        Problems problems;
        QCOMPARE(adjustmentsFromJson(toJson(adjustments), &problems), adjustments);
        QVERIFY(problems.empty());
    }

    void adjustmentsNameTheKeyThatIsWrong() {
        const auto parsed = [](const char* json) { return QJsonDocument::fromJson(json).object(); };
        const auto refusal =
            test::refusalOf([&] { adjustmentsFromJson(parsed(R"({"people": {"A": {"offset": "late"}}})")); });
        QVERIFY(refusal && refusal->what.text().contains("people.A.offset"));

        Problems problems;
        const Adjustments read =
            adjustmentsFromJson(parsed(R"({"Condition": "x", "people": {"A": {"ofset": 1}}})"), &problems);
        QCOMPARE(read.condition, "x");
        QVERIFY(problems.size() == 1 && problems[0].what.text().contains("people.A.ofset"));
    }
};

MURMR_TEST(SettingsTest)

} // namespace murmr

#include "settings_test.moc"
