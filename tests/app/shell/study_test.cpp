#include "core/demo/demo_study.h"
#include "tests/app/shell/driver.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"
#include "widgets/study/coverage_chart.h"
#include "widgets/study/waveform_chart.h"

#include <QLineEdit>
#include <QListWidget>
#include <QTableView>

namespace murmr::test {

class StudyTest : public QObject {
    Q_OBJECT

    std::optional<Driver> m_app;

    const Adjustments& adjustments() { return m_app->document().sessions().at(0).adjustments; }
    QTableView& table(const char* name) { return *m_app->find<QTableView>(name); }

    void writePose(const QString& file, qint64 from, qint64 to, const QByteArray& position) {
        QByteArray text = "time,x,y,z\n";
        for (qint64 time = from; time <= to; ++time) {
            text += QByteArray::number(time) + ',' + position + '\n';
        }
        writeFile(m_app->path(file), text);
    }

    void importStudyFolder() {
        m_app->drop(m_app->path("study"));
        QVERIFY(m_app->settle());
        m_app->clickTab("Study");
    }

    void analyseAgain() {
        m_app->pressButton("Analyse");
        QVERIFY(m_app->settle());
    }

    double sessionWeight(Channel channel) {
        return m_app->document()
            .run()
            ->sessions.at(0)
            .structure.graphs.at(channel)
            .graph(wholeSession)
            .edge(0, 1)
            .weight;
    }

private Q_SLOTS:
    void init() { m_app.emplace(); }
    void cleanup() { m_app.reset(); }

    void aProblemLeadsToItsRemedy() {
        writePose("study/s/A/pose.csv", 0, 100, "1,1.6,0");
        writePose("study/s/B/pose.csv", 1'700'000'000, 1'700'000'060, "1,1.6,0.3");
        importStudyFolder();
        QVERIFY(!m_app->document().run());
        auto* problems = m_app->find<QListWidget>("Problems");
        QTRY_COMPARE(problems->count(), 1);
        QVERIFY(problems->item(0)->text().contains("different clocks"));

        QTest::mouseClick(problems->viewport(), Qt::LeftButton, {},
                          problems->visualItemRect(problems->item(0)).center());
        QTRY_VERIFY(m_app->find<QTableView>("Clocks") != nullptr);
        Driver::typeInto(table("Clocks"), 1, 2, "-1700000000");
        QTRY_COMPARE(problems->count(), 0);
        m_app->clickTab("Coverage");
        QCOMPARE(m_app->find<CoverageChart>()->rows().at(1).share, 0.61);
        analyseAgain();
        QCOMPARE(sessionWeight(Channel::Proximity), 46.0);
    }

    void editsAreSavedAndCanBeUndone() {
        for (const QString person : {"A", "B", "C"}) {
            writePose("study/s/" + person + "/pose.csv", 0, 100, person == "A" ? "1,1.6,0" : "3,1.6,0");
        }
        importStudyFolder();
        QCOMPARE(sessionWeight(Channel::Proximity), 0.0);
        Driver::typeInto(table("Sessions"), 0, 1, "<b>first");
        Driver::typeInto(table("Sessions"), 0, 2, "control");
        auto* end = m_app->find<QLineEdit>("End of the session");
        QTest::keyClicks(end, "80\r");
        m_app->clickTab("People");
        QTRY_COMPARE(table("People").model()->rowCount(), 3);
        Driver::typeInto(table("People"), 1, 1, "Bea");
        Driver::typeInto(table("People"), 1, 4, "-1,8");
        Driver::toggle(table("People"), 2, 0);
        QVERIFY(m_app->shows("before your changes"));

        analyseAgain();
        QCOMPARE(m_app->document().run()->sessions[0].people, (QStringList{"A", "Bea"}));
        QCOMPARE(sessionWeight(Channel::Proximity), 65.0);
        const Adjustments saved = Project(m_app->path("study.murmr")).sessions().at(0).adjustments;
        QCOMPARE(saved, adjustments());
        QCOMPARE(saved.name + ' ' + saved.condition, "<b>first control");

        table("People").setFocus();
        for (int edit = 0; edit < 6; ++edit) {
            m_app->press(QKeySequence::Undo);
        }
        QCOMPARE(adjustments(), Adjustments());
        QTRY_COMPARE(Project(m_app->path("study.murmr")).sessions().at(0).adjustments, Adjustments());
    }

    void objectsCanBeIgnored() {
        for (const QString person : {"A", "B"}) {
            writeFile(m_app->path("study/s/" + person + "/gaze.csv"),
                      "start,end,object\n20,30,Menu\n30,50,wall map\n50,90,wall\n");
        }
        importStudyFolder();
        QCOMPARE(sessionWeight(Channel::Attention), 10.0);
        QTRY_COMPARE(m_app->find<CoverageChart>()->rows().size(), 2);
        m_app->pressButton("Objects to ignore…");
        QTRY_VERIFY(m_app->find<QTableView>("Objects") != nullptr);
        Driver::toggle(table("Objects"), 0, 0);
        m_app->pressButton("OK");
        analyseAgain();
        QCOMPARE(sessionWeight(Channel::Attention), 0.0);
    }

    void aBadSettingIsExplainedAndNotTaken() {
        writePose("study/s/A/pose.csv", 0, 100, "1,1.6,0");
        importStudyFolder();
        auto* window = m_app->find<QLineEdit>("Window (s)");
        QTest::keyClicks(window, "00\r");
        QVERIFY(m_app->shows("from 4 to 600"));
        QCOMPARE(window->text(), "32");
    }

    void draggingAWaveformMovesItsFile() {
        writeDemoStudy(m_app->path("study"), {.sessions = 1, .simulation = {.people = 2, .duration = 1min}},
                       Job());
        importStudyFolder();
        m_app->clickTab("Clocks");
        QTRY_COMPARE(table("Clocks").model()->rowCount(), 4);
        auto* chart = m_app->find<WaveformChart>();
        const auto at = [&](Time time) {
            return QPointF(chart->axis().xOf(time), chart->laneRect(1).center().y()).toPoint();
        };
        QTest::mousePress(chart->viewport(), Qt::LeftButton, {}, at(20s));
        QTest::mouseRelease(chart->viewport(), Qt::LeftButton, {}, at(25s));
        QVERIFY(abs(adjustments().of("B").mediaClocks.at("video.mp4").offset - 5s) < 150ms);

        Driver::typeInto(table("Clocks"), 3, 2, "");
        QVERIFY(adjustments().people.empty());
    }
};

MURMR_TEST(StudyTest)

} // namespace murmr::test

#include "study_test.moc"
