#include "app/shell/project_places.h"
#include "core/import/profile.h"
#include "tests/app/shell/driver.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <QComboBox>
#include <QDialog>

namespace murmr::test {

class ImportFlowTest : public QObject {
    Q_OBJECT

    std::optional<Driver> m_app;

    void choose(const QString& choice, const QString& item) {
        QTRY_VERIFY(m_app->find<QComboBox>(choice) != nullptr);
        auto* box = m_app->find<QComboBox>(choice);
        QVERIFY2(box->findText(item) >= 0, qPrintable(item));
        box->setCurrentIndex(box->findText(item));
    }

    /// Two people who stand 30 cm apart for 100 s, in a layout that no profile knows.
    void writeOddTracks(const QString& session) {
        for (const QByteArray person : {"A", "B"}) {
            QByteArray text = "tick;across;height;ahead\n";
            for (int second = 0; second <= 100; ++second) {
                text += QByteArray::number(second * 1000) + (person == "A" ? ";100" : ";130") + ";160;50\n";
            }
            writeFile(m_app->path(session + '/' + person + "/pose.csv"), text);
        }
    }

    void writeSpeech(const QString& session, const QByteArray& rows) {
        writeFile(m_app->path(session + "/A/speech.csv"), "start,end\n" + rows);
        writeFile(m_app->path(session + "/B/speech.csv"), "start,end\n50,100\n");
    }

    double weight(int session, Channel channel) {
        const Structure& structure = m_app->document().run()->sessions.at(session).structure;
        return structure.graphs.at(channel).graph(wholeSession).edge(0, 1).weight;
    }

private Q_SLOTS:
    void init() { m_app.emplace(); }

    void cleanup() {
        m_app.reset();
        for (const QString& profile : savedProfiles()) {
            QFile::remove(profile);
        }
    }

    void asksOnceHowToReadAnUnknownTable() {
        writeOddTracks("study/first");
        m_app->drop(m_app->path("study"));
        choose(displayName(ColumnRole::Stamp), "tick");
        choose(displayName(ColumnRole::PositionX), "across");
        choose(displayName(ColumnRole::PositionY), "height");
        choose(displayName(ColumnRole::PositionZ), "ahead");
        choose("Time unit", displayName(TimeUnit::Milliseconds).text());
        choose("Length unit", "Centimetres");
        QTRY_VERIFY(m_app->shows("101"));
        m_app->pressButton("Save profile and import");
        QVERIFY(m_app->settle());
        QCOMPARE(weight(0, Channel::Proximity), 85.0);
        QVERIFY(m_app->banner().contains(savedProfiles().at(0)));

        writeOddTracks("study/second");
        m_app->drop(m_app->path("study"));
        QVERIFY(m_app->settle());
        QCOMPARE(weight(1, Channel::Proximity), 85.0);
    }

    void asksWhoTheSpeakersAre() {
        writeFile(m_app->path("s/A/gaze.csv"), "start,end,object\n0,100,cube\n");
        writeFile(m_app->path("s/B/gaze.csv"), "start,end,object\n0,100,cube\n");
        writeFile(m_app->path("s/speech.rttm"), "SPEAKER s 1 20 10 <NA> <NA> SPEAKER_00 <NA> <NA>\n"
                                                "SPEAKER s 1 40 25 <NA> <NA> SPEAKER_01 <NA> <NA>\n");
        m_app->drop(m_app->path("s"));
        choose("SPEAKER_00", "B");
        choose("SPEAKER_01", "A");
        m_app->pressButton("Import");
        QVERIFY(m_app->settle());
        QCOMPARE(weight(0, Channel::Conversation), 25.0);
    }

    void namesABadFileAndOffersToLeaveItOut() {
        writeSpeech("s", "20,30\n");
        writeFile(m_app->path("s/A/pose.csv"), "time,x,y,z\n0,1,1,1\n1,left,1,1\n2,1,1,1\n");
        m_app->drop(m_app->path("s"));
        QVERIFY(m_app->settle());
        QVERIFY2(m_app->banner().contains("pose.csv:3"), qPrintable(m_app->banner()));
        QVERIFY(!QFileInfo::exists(m_app->path("s.murmr")));
        m_app->pressButton("Import without this file");
        QVERIFY(m_app->settle());
        QCOMPARE(weight(0, Channel::Conversation), 10.0);
    }

    void replacesChangedFilesOnlyWhenAsked() {
        writeSpeech("s", "20,30\n");
        m_app->drop(m_app->path("s"));
        QVERIFY(m_app->settle());
        writeSpeech("s", "20,40\n");
        m_app->drop(m_app->path("s"));
        QVERIFY(m_app->settle());
        QCOMPARE(weight(0, Channel::Conversation), 10.0);
        m_app->pressButton("Replace them");
        QVERIFY(m_app->settle());
        QCOMPARE(weight(0, Channel::Conversation), 20.0);
    }

    void replacesInTheProjectThatWasAskedAbout() {
        writeSpeech("other", "20,30\n");
        importStudy(m_app->path("other.murmr"), {{m_app->path("other")}}, Job());
        writeSpeech("s", "20,30\n");
        importStudy(m_app->path("s.murmr"), {{m_app->path("s")}}, Job());
        writeSpeech("s", "20,40\n");
        m_app->window().take({m_app->path("s")});
        m_app->window().take({m_app->path("other.murmr")});
        QVERIFY(m_app->settle());
        m_app->pressButton("Replace them");
        QVERIFY(m_app->settle());
        QCOMPARE(Project(m_app->path("other.murmr")).sessions().size(), 1U);
        QCOMPARE(weight(0, Channel::Conversation), 20.0);
    }

    void asksBeforeMixingTwoStudies() {
        writeSpeech("one", "20,30\n");
        writeSpeech("two", "20,30\n");
        m_app->drop(m_app->path("one"));
        QVERIFY(m_app->settle());
        m_app->drop(m_app->path("two"));
        m_app->pressButton("Add to this project");
        QVERIFY(m_app->settle());
        QCOMPARE(m_app->document().run()->sessions.size(), 2);
    }
};

MURMR_TEST(ImportFlowTest)

} // namespace murmr::test

#include "import_flow_test.moc"
