#include "core/import/table_preview.h"
#include "tests/core/import/scratch_session.h"
#include "tests/support/runner.h"

#include <QJsonArray>

namespace murmr::test {

class ProfileTest : public QObject {
    Q_OBJECT

    static QByteArray unknownLog() {
        return tableOf("Frame;Zeit;HMD Location;LookAt Name", 3, [](qint64 row) {
            return QString("%1;%2;(1,5, 2,0, 3,0);Würfel").arg(row).arg(1000 + row * 20);
        });
    }

private Q_SLOTS:
    void survivesSavingAndLoading() {
        const QTemporaryDir folder;
        QVERIFY(builtInProfiles().size() > 10);
        for (const Profile& profile : builtInProfiles()) {
            saveProfile(profile, folder.filePath("p.json"));
            QCOMPARE(loadProfile(folder.filePath("p.json")), profile);
        }
    }

    void namesEveryRole() {
        QCOMPARE(displayName(ColumnRole::QuaternionW), "Quaternion w");
        QCOMPARE(displayName(ColumnRole::MaxZ), "Greatest z");
        Profile profile{.streams = {{.columns = {{ColumnRole::MaxZ, {"top"}}}}}};
        QCOMPARE(toJson(profile)["streams"].toArray()[0].toObject()["columns"].toObject().keys(),
                 QStringList{"max_z"});
    }

    void refusesAMisspeltProfile() {
        for (const char* json :
             {R"({"time_unit": "millis", "streams": [{"kind": "pose"}]})", R"({"timeunit": "ms"})",
              R"({"streams": [{"kind": "pose", "columns": {"posiiton": "p*"}}]})", "{}"}) {
            ScratchSession session{{"A/speech.csv", "start,end\n1,2\n"}};
            session.addProfile(json);
            QCOMPARE(session.refusal().file, session.options.profiles.front());
        }
    }

    void leadsFromTheQuestionToAnImport() {
        ScratchSession session{{"A/log.csv", unknownLog()}};
        const QString file = session.question<UnmappedTable>()->file();
        const TablePreview preview = previewTable(file);
        QCOMPARE(preview.table.header, (QStringList{"Frame", "Zeit", "HMD Location.x", "HMD Location.y",
                                                    "HMD Location.z", "LookAt Name"}));
        QCOMPARE(preview.table.rows.at(1), (QStringList{"1", "1020", "1,5", "2,0", "3,0", "Würfel"}));

        const ProfileTrial trial = tryProfile(preview.suggestion, file);
        QCOMPARE(trial.summary,
                 "Head pose: 3 entries over 0:00, from 1 s\nGaze on objects: 1 entries over 0:00, from 1 s");
        QCOMPARE(trial.asRead.rows.at(1), (QStringList{"1.02", "1.500", "2.000", "3.000"}));

        session.addProfile(preview.suggestion);
        QCOMPARE(session.first().gaze->objects.at(0).spans.intervals(), (Spans{{1s, 1040ms}}));
    }

    void saysWhatAProfileLacks() {
        const ScratchSession session{{"A/log.csv", unknownLog()}};
        const Profile profile{
            .streams = {{StreamKind::Gaze, {{ColumnRole::Stamp, {"Zeit"}}, {ColumnRole::Object, {"Ziel"}}}}}};
        QVERIFY(
            refusalOf([&] { tryProfile(profile, session.path("A/log.csv")); })->what.text().contains("Ziel"));
    }

    void passesOverWhatTheUserOrOtherFilesMakeNeedless() {
        ScratchSession session{{"A/log.csv", unknownLog()}, {"A/speech.csv", "start,end\n1,2\n"}};
        session.options.passedOver << session.path("A/log.csv");
        QVERIFY(!session.first().pose);
        session.options = {};
        session.write("A/pose.csv", "time,x,y,z\n0,1,1,1\n");
        QCOMPARE(problemWith(session.read().problems, "other files hold").file, session.path("A/log.csv"));
    }

    void keepsAProfileForSpeechFromGaze() {
        ScratchSession session{{"A/speech.csv", "start,end\n15000,18500\n"},
                               {"A/gaze.csv", "start,end,object\n1,2,a\n"}};
        session.addProfile(
            R"({"time_unit": "ms", "streams": [{"kind": "speech", "columns": {"start": "start", "end": "end"}}]})");
        QCOMPARE(session.first().speech->segments.intervals(), (Spans{{15s, 18500ms}}));
        QCOMPARE(session.first().gaze->tracked.intervals(), (Spans{{1s, 2s}}));
    }
};

MURMR_TEST(ProfileTest)

} // namespace murmr::test

#include "profile_test.moc"
