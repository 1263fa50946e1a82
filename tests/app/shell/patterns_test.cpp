#include "core/demo/demo_study.h"
#include "tests/app/shell/driver.h"
#include "tests/app/shell/map_surface.h"
#include "tests/support/runner.h"
#include "widgets/pattern_map/pattern_map.h"
#include "widgets/patterns/statistic_view.h"
#include "widgets/timeline/lanes_view.h"
#include "widgets/video/video_card.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTableView>
#include <QWindow>

#include <set>

namespace murmr::test {

class PatternsWorkspaceTest : public QObject {
    Q_OBJECT

    std::optional<Driver> m_app;

    const Patterns& patterns() { return *m_app->document().run()->patterns; }
    PatternMap& map() { return *m_app->find<PatternMap>(); }

    std::size_t coloursInMap() {
        std::set<std::tuple<float, float, float>> colours;
        for (const MapPoint& point : map().points()) {
            colours.emplace(point.colour.x(), point.colour.y(), point.colour.z());
        }
        return colours.size();
    }

    static void clickRow(QAbstractItemView& view, int row) {
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.visualRect(view.model()->index(row, 0)).center());
    }

private Q_SLOTS:
    void initTestCase() {
        m_app.emplace();
        writeDemoStudy(m_app->path("study"), {.sessions = 3, .hasMedia = false}, Job());
        m_app->drop(m_app->path("study"));
        QVERIFY(m_app->settle());
        m_app->clickTab("Patterns");
        QTRY_VERIFY(isMapReady(map()));
    }

    void cleanupTestCase() { m_app.reset(); }

    void coloursTheMap() {
        auto* choice = m_app->find<QComboBox>("Colour by");
        for (const std::size_t colours : {patterns().clusters.size(), std::size_t{3}, std::size_t{2}}) {
            QCOMPARE(coloursInMap(), colours);
            QTest::keyClick(choice, Qt::Key_Down);
        }
        QTRY_VERIFY(coloursInMap() > 50);
    }

    void lassoesTheWindowsInside() {
        auto* surface = surfaceOf(map());
        const int middle = map().width() / 2;
        QTest::mousePress(surface, Qt::LeftButton, Qt::ShiftModifier, {1, 1});
        for (const QPoint corner :
             {QPoint(middle, 1), QPoint(middle, map().height() - 1), QPoint(1, map().height() - 1)}) {
            QTest::mouseMove(surface, corner);
        }
        QTest::mouseRelease(surface, Qt::LeftButton, {}, {1, map().height() - 1});
        for (const MapPoint& point : map().points()) {
            QCOMPARE(m_app->selection().marked().at(static_cast<std::size_t>(point.window)),
                     map().look().pixelOf(point, map().size()).x() < middle);
        }
        m_app->pressButton("Open the next");
        QVERIFY(m_app->find<LanesView>() != nullptr);
        const Selection& selection = m_app->selection();
        QVERIFY(selection.isMarked(*selection.patternWindow(selection.pairIndex(), selection.window())));
        m_app->clickTab("Patterns");
    }

    void aTypicalWindowPlaysInPlaceAndOpensInExplore() {
        QTRY_VERIFY(m_app->find<QLineEdit>("Name of pattern 1") != nullptr);
        QTest::mouseClick(
            m_app->find<QLineEdit>("Name of pattern 1")->parentWidget()->findChild<QPushButton*>(),
            Qt::LeftButton);
        const Selection& selection = m_app->selection();
        const Interval example = selection.windowSpan();
        QVERIFY(m_app->find<VideoCard>() != nullptr && m_app->find<LanesView>() == nullptr);
        QTRY_VERIFY(selection.playhead() > example.start && selection.playhead() < example.middle());
        m_app->pressButton("Open in Explore");
        QVERIFY(m_app->find<LanesView>() != nullptr);
        QCOMPARE(selection.windowSpan(), example);
        QCOMPARE(selection.patternWindow(selection.pairIndex(), selection.window())->cluster, 1);
        m_app->clickTab("Patterns");
    }

    void aNameSurvivesAnotherAnalysis() {
        auto* name = m_app->find<QLineEdit>("Name of pattern 1");
        const std::vector<bool> lassoed = m_app->selection().marked();
        name->selectAll();
        QTest::keyClicks(name, "Huddle\r");
        QVERIFY(!lassoed.empty() && m_app->selection().marked() == lassoed);
        QTRY_VERIFY(coloursInMap() > 50);
        QCOMPARE(patterns().clusters[1].name, "Huddle");
        // The cards stay, ready for the next name.
        QCOMPARE(m_app->find<QLineEdit>("Name of pattern 1"), name);
        QCOMPARE(name->text(), "Huddle");
        m_app->press(Qt::CTRL | Qt::Key_R);
        QVERIFY(m_app->settle());
        QCOMPARE(m_app->document().runs().size(), 2);
        QVERIFY(m_app->selection().marked().empty());
        QCOMPARE(patterns().clusters[1].name, "Huddle");
    }

    void anotherNumberCanBeChosenAndTheEarlierRunReopened() {
        const std::size_t automatic = patterns().clusters.size();
        auto* count = m_app->find<QSpinBox>("Number of patterns");
        count->selectAll();
        QTest::keyClicks(count, "7\r");
        m_app->pressButton("Find them");
        QVERIFY(m_app->settle());
        QCOMPARE(patterns().clusters.size(), 7);

        m_app->clickTab("Runs and models");
        clickRow(*m_app->find<QTableView>("Runs"), 1);
        m_app->pressButton("Reopen");
        QVERIFY(m_app->settle());
        QCOMPARE(patterns().clusters.size(), automatic);
        QVERIFY(!m_app->document().isRunStale());
    }

    void thePapersMethodIsAChoiceAndCanBeComparedWithTheDefault() {
        m_app->clickTab("Overview");
        QTest::keyClick(m_app->find<QComboBox>("Method"), Qt::Key_Down);
        m_app->pressButton("Find them");
        QVERIFY(m_app->settle());
        QCOMPARE(patterns().method, PatternMethod::Paper);
        m_app->clickTab("Two methods");
        m_app->pressButton("Compute");
        QTRY_VERIFY_WITH_TIMEOUT(m_app->shows("the adjusted Rand index is"), 60'000);
        const auto widthOf = [&](const QString& chart) {
            const QWidget* view = m_app->find<QWidget>(chart);
            return view == nullptr ? 0 : view->width();
        };
        QTRY_VERIFY(2 * widthOf("The default method's patterns (rows) in the paper's (columns)") >
                    widthOf("Agreement in each session"));
    }

    void everyStatisticShowsItsSentenceAndATableThatCopies() {
        m_app->clickTab("Statistics");
        auto* list = m_app->find<QListWidget>("Statistics");
        for (const Statistic& statistic : allStatistics()) {
            clickRow(*list, list->row(list->findItems("  " + statistic.title, Qt::MatchExactly).at(0)));
            QTRY_VERIFY2(m_app->shows(statistic.reading), qPrintable(statistic.key));
            if (!statistic.isSlow) {
                const auto expected =
                    statistic.compute({*m_app->document().project(), *m_app->document().run()}, Job());
                auto* table = m_app->find<QTableView>(statistic.title);
                table->setFocus();
                m_app->press(QKeySequence::Copy);
                const QString copied = QApplication::clipboard()->text();
                QCOMPARE(copied.section('\n', 0, 0), expected.table.columns.join('\t'));
                QCOMPARE(copied.count('\n'), std::ssize(expected.table.rows) + 1);
            }
        }
    }

    void noiseIsCalledWeak() {
        m_app.emplace();
        writeDemoStudy(m_app->path("noise"), {.sessions = 3, .hasMedia = false, .simulation = {.modes = 1}},
                       Job());
        m_app->drop(m_app->path("noise"));
        QVERIFY(m_app->settle());
        QVERIFY(m_app->shows("Weak structure: these patterns"));
        m_app->clickTab("Patterns");
        QVERIFY(m_app->shows("Another number of patterns will not change that"));
    }
};

MURMR_TEST(PatternsWorkspaceTest)

} // namespace murmr::test

#include "patterns_test.moc"
