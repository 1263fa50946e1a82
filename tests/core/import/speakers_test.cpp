#include "tests/core/import/scratch_session.h"
#include "tests/support/runner.h"

#include <QDir>

namespace murmr::test {

class SpeakersTest : public QObject {
    Q_OBJECT

    static QByteArray turn(const QByteArray& recording, int start, const QByteArray& speaker) {
        return "SPEAKER " + recording + " 1 " + QByteArray::number(start) + " 1.5 <NA> <NA> " + speaker +
               " <NA> <NA>\n";
    }

    static QByteArray pose() { return "time,x,y,z\n0,1,1,1\n"; }

    static QByteArray textGrid(const QByteArray& first, const QByteArray& second) {
        return "File type = \"ooTextFile\"\nObject class = "
               "\"TextGrid\"\n\n0\n9\n<exists>\n2\n\"IntervalTier\"\n\"" +
               first +
               "\"\n0\n9\n4\n0\n1\n\"\"\n1\n2\n\"say \"\"hi\"\"\"\n2\n3\n\"[laughs] "
               "(.)\"\n3\n9\n\"\"\n\"IntervalTier\"\n\"" +
               second + "\"\n0\n9\n1\n4\n5\n\"Cube\"\n";
    }

private Q_SLOTS:
    void takesTheSpeakersAsPeopleWithoutFolders() {
        const Recording recording =
            ScratchSession{{"x.rttm", ";; made by a tool\n" + turn("x", 1, "Ben") + turn("x", 4, "Ann Lee")}}
                .read();
        QCOMPARE(namesIn(recording), (QStringList{"Ann Lee", "Ben"}));
        QCOMPARE(recording.participants[0].speech->segments.intervals(), (Spans{{4s, 5500ms}}));
    }

    void countsAFolderWithoutALineAsSilent() {
        const ScratchSession session{{"A/pose.csv", pose()},
                                     {"x.rttm", turn("x", 1, "a").replace(' ', '\t')}};
        QDir().mkpath(session.path("B"));
        const Recording recording = session.read();
        QCOMPARE(recording.participants.at(0).speech->segments.length(), Time(1500ms));
        QVERIFY(recording.participants.at(1).speech->segments.isEmpty());
    }

    void summarisesFaultsOverSpeakers() {
        const QByteArray withoutLength =
            QByteArray(turn("x", 1, "B") + turn("x", 2, "A") + turn("x", 3, "A")).replace("1.5", "0");
        const Problems problems = ScratchSession{{"x.rttm", withoutLength}}.read().problems;
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problemWith(problems, "dropped: 3").line, 1);
    }

    void prefersAPersonsOwnTable() {
        const ScratchSession session{{"A/speech.csv", "start,end\n7,8\n"}, {"x.rttm", turn("x", 1, "A")}};
        QCOMPARE(session.first().speech->segments.intervals(), (Spans{{7s, 8s}}));
    }

    void readsOnlyThisSessionsLines() {
        const ScratchSession session{{"all.rttm", turn("other", 1, "Z") + turn("group", 2, "A")}};
        QCOMPARE(namesIn(session.read()), QStringList{"A"});
        session.write("all.rttm", turn("other", 1, "Z") + turn("third", 2, "A"));
        QVERIFY(session.refusal().what.text().contains("other, third"));
        session.write("session.json", R"({"recording": "other"})");
        QCOMPARE(namesIn(session.read()), QStringList{"Z"});
    }

    void keepsWhatIsBeforeACutInRttm() {
        const QByteArray last = turn("x", 4, "Anna");
        for (qsizetype length = 1; length <= last.indexOf("Anna") + 4; ++length) {
            const Recording recording =
                ScratchSession{{"x.rttm", turn("x", 1, "Anna") + last.first(length)}}.read();
            QCOMPARE(namesIn(recording), QStringList{"Anna"});
            QCOMPARE(problemWith(recording.problems, "cut off").line, 2);
        }
        QCOMPARE((ScratchSession{{"x.rttm", turn("x", 1, "A") + "SPEAKER x 1 soon 2 <NA> <NA> A\n"}}
                      .refusal()
                      .line),
                 2);
    }

    void neverAddsASpeakerAsAMember() {
        ScratchSession session{
            {"A/pose.csv", pose()},
            {"B/pose.csv", pose()},
            {"x.rttm", turn("x", 1, "SPEAKER_00") + turn("x", 4, "SPEAKER_01") + turn("x", 8, "SPEAKER_02")}};
        const UnmappedSpeakers::Question question = session.question<UnmappedSpeakers>()->question();
        QCOMPARE(question.names, (QStringList{"SPEAKER_00", "SPEAKER_01", "SPEAKER_02"}));
        QCOMPARE(question.people, (QStringList{"A", "B"}));
        QVERIFY(!question.areTiers);

        session.write("session.json",
                      R"({"speakers": {"SPEAKER_00": "B", "SPEAKER_01": "C", "SPEAKER_02": null}})");
        QVERIFY(session.refusal().what.text().contains("not in this session"));
        session.options.speakers[question.folder]["SPEAKER_01"] = {"B"};
        const Recording recording = session.read();
        QCOMPARE(namesIn(recording), (QStringList{"A", "B"}));
        QCOMPARE(recording.participants[1].speech->segments.intervals(), (Spans{{1s, 2500ms}, {4s, 5500ms}}));
    }

    void splitsATableByItsSpeakers() {
        const ScratchSession session{{"A/pose.csv", pose()},
                                     {"B/pose.csv", pose()},
                                     {"speech.csv", "speaker,start,end\nB,1,2\nA,3,4\n"}};
        QCOMPARE(session.first().speech->segments.intervals(), (Spans{{3s, 4s}}));
        session.write("speech.csv", "speaker,start,end\nB,1,2\nTotal,1,2\n");
        QVERIFY(session.first().speech->segments.isEmpty());
    }

    void mapsTiersThatSayWhatTheyAre() {
        const Participant person =
            ScratchSession{{"A/pose.csv", pose()}, {"x.TextGrid", textGrid("A", "gaze@A")}}.first();
        QCOMPARE(person.speech->segments.intervals(), (Spans{{1s, 2s}}));
        QCOMPARE(person.gaze->objects, (std::vector<ObjectGaze>{{"Cube", IntervalSet({{4s, 5s}})}}));
    }

    void asksAboutOtherTiers() {
        const ScratchSession session{{"A/pose.csv", pose()}, {"x.TextGrid", textGrid("A", "A gesture")}};
        const UnmappedSpeakers::Question question = session.question<UnmappedSpeakers>()->question();
        QCOMPARE(question.names, QStringList{"A gesture"});
        QVERIFY(question.areTiers);

        const SpeakerMap answer{{"A gesture", {"A", SpeakerRole::Stream::Gaze}}, {"A", {}}};
        session.write("session.json", R"({"condition": "AR"})");
        saveSpeakers(answer, session.path("session.json"));
        QCOMPARE(loadSpeakers(session.path("session.json")), answer);
        QCOMPARE(readSession(session.folder(), {}, Job()).adjustments.condition, "AR");
        QVERIFY(session.first().gaze && !session.first().speech);
    }

    void refusesATextGridThatEndsEarly() {
        QVERIFY((ScratchSession{{"x.TextGrid", textGrid("A", "B").chopped(9)}}.refusal().what.text().contains(
            "ends early")));
    }

    void givesElanAnnotationsTheirParentsTime() {
        const QByteArray eaf =
            R"(<ANNOTATION_DOCUMENT><TIME_ORDER><TIME_SLOT TIME_SLOT_ID="a" TIME_VALUE="1000"/>
            <TIME_SLOT TIME_SLOT_ID="b"/><TIME_SLOT TIME_SLOT_ID="c" TIME_VALUE="3000"/></TIME_ORDER>
            <TIER TIER_ID="utterances" PARTICIPANT="A">
            <ALIGNABLE_ANNOTATION ANNOTATION_ID="1" TIME_SLOT_REF1="a" TIME_SLOT_REF2="b"/>
            <ALIGNABLE_ANNOTATION ANNOTATION_ID="2" TIME_SLOT_REF1="b" TIME_SLOT_REF2="c"/></TIER>
            <TIER TIER_ID="gaze" PARTICIPANT="A"><REF_ANNOTATION ANNOTATION_ID="3" ANNOTATION_REF="2">
            <ANNOTATION_VALUE>Cube</ANNOTATION_VALUE></REF_ANNOTATION></TIER><TIER TIER_ID="default"/></ANNOTATION_DOCUMENT>)";
        const Participant person = ScratchSession{{"A/pose.csv", pose()}, {"x.eaf", eaf}}.first();
        QCOMPARE(person.speech->segments.intervals(), (Spans{{1s, 3s}}));
        QCOMPARE(person.gaze->objects.at(0).spans.intervals(), (Spans{{2s, 3s}}));
        QCOMPARE((ScratchSession{{"x.eaf", eaf.chopped(30)}}.refusal().line), 7);
    }

    void splitsAGroupsLabelsThoughItsNameHoldsAPersons() {
        const ScratchSession session{
            {"1/pose.csv", pose()}, {"2/pose.csv", pose()}, {"group1_speech.txt", "1\t2\t1\n3\t4\t2\n"}};
        QCOMPARE(session.first().speech->segments.intervals(), (Spans{{1s, 2s}}));
    }

    void readsLabelTracks() {
        const Recording recording = ScratchSession{{"A/gaze.txt", "1,5\t2,5\tCube\n"},
                                                   {"B/labels.txt", "7\t8\tspeech\n8\t9\tno speech\n"},
                                                   {"Label Track.txt", "1\t2\tA\n3\t4\tSIL\n4\t5\ta\n"}}
                                        .read();
        QCOMPARE(recording.participants.at(0).speech->segments.intervals(), (Spans{{1s, 2s}, {4s, 5s}}));
        QCOMPARE(recording.participants[0].gaze->objects.at(0).spans.intervals(), (Spans{{1500ms, 2500ms}}));
        QCOMPARE(recording.participants.at(1).speech->segments.intervals(), (Spans{{7s, 8s}}));
    }
};

MURMR_TEST(SpeakersTest)

} // namespace murmr::test

#include "speakers_test.moc"
