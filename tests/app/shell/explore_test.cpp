#include "core/demo/demo_study.h"
#include "core/media/video_reader.h"
#include "tests/app/shell/driver.h"
#include "tests/app/shell/map_surface.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"
#include "widgets/common/figure_menu.h"
#include "widgets/pattern_map/pattern_map.h"
#include "widgets/sociogram/moments_card.h"
#include "widgets/sociogram/sociogram_view.h"
#include "widgets/timeline/lanes_view.h"
#include "widgets/timeline/metric_plot.h"
#include "widgets/video/video_view.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QTableView>
#include <QWindow>

namespace murmr::test {

/// From a dropped folder to linked clicks, on one simulated study with video.
class ExploreTest : public QObject {
    Q_OBJECT

    std::optional<Driver> m_app;

    Selection& selection() { return m_app->selection(); }
    SociogramView& sociogram(const char* scope) {
        return *m_app->find<SociogramView>(QString("Sociogram of the ") + scope);
    }
    PatternMap& map() { return *m_app->find<PatternMap>(); }

    QPoint pixelOfWindow(int index) {
        const auto point = std::ranges::find(map().points(), static_cast<float>(index), &MapPoint::window);
        return map().look().pixelOf(*point, map().size()).toPoint();
    }

    void verifyVideoShows(int person, Time time) {
        const QString name = selection().session()->people[person];
        const auto view = [&] { return m_app->find<VideoView>("Video of " + name); };
        QTRY_VERIFY(view() != nullptr && !view()->frame().isNull() &&
                    abs(view()->frameTime() - time) < 250ms);
        VideoReader file(
            m_app->path(QString("study/%1/%2/video.mp4").arg(selection().session()->entry.name(), name)));
        QTRY_COMPARE(view()->frame(), file.frameAt(time, view()->size()).image);
    }

    /// Every view shows this window of this pair.
    void verifyAllViewsShow(int session, int pair, int window) {
        QCOMPARE(std::tuple(selection().sessionIndex(), selection().pairIndex(), selection().window()),
                 std::tuple(session, pair, window));
        QCOMPARE(m_app->find<QComboBox>("Session")->currentIndex(), session);
        QCOMPARE(sociogram("window").caption(),
                 "Window " + spanText({15s + 16s * window, 47s + 16s * window}));

        const PatternWindow& marked = selection().run()->patterns->windows.at(map().look().selected);
        QCOMPARE(std::tuple(marked.session, marked.pair, marked.window), std::tuple(session, pair, window));
        // The map may still change its size. Drawn in software, the ring can lie between two pixels.
        const auto centre = [&] { return pixelOfWindow(map().look().selected); };
        const auto colourAt = [&](int right) {
            return Driver::onScreen(map()).pixel(centre() + QPoint(right, 0));
        };
        if (map().rect().contains(centre() + QPoint(6, 0))) {
            QTRY_VERIFY(qGray(colourAt(6)) < 60 || qGray(colourAt(5)) < 60);
            QCOMPARE(colourAt(0), patternColour(marked.cluster).rgb());
        }
        verifyVideoShows(pairsOf(3)[pair].a, selection().playhead());
        verifyVideoShows(pairsOf(3)[pair].b, selection().playhead());
    }

private Q_SLOTS:
    void initTestCase() {
        m_app.emplace();
        QVERIFY(m_app->shows("Drop a folder"));
        writeDemoStudy(m_app->path("study"), {.sessions = 2, .simulation = {.people = 3, .duration = 4min}},
                       Job());
        m_app->drop(m_app->path("study"));
        QVERIFY(m_app->document().isBusy());
        QVERIFY(m_app->settle());
        QCOMPARE(m_app->banner(), "");
        QCOMPARE(m_app->document().path(), m_app->path("study.murmr"));
        QTRY_VERIFY(m_app->find<PatternMap>() != nullptr && isMapReady(map()));

        verifyAllViewsShow(0, 0, 0);
    }

    void cleanupTestCase() { m_app.reset(); }

    void aClickOnAWindowMovesAllViews() {
        auto* lanes = m_app->find<LanesView>();
        const QPoint cell = lanes->cellOf(2, 7).center().toPoint();
        QCOMPARE(lanes->viewport()->grab().toImage().pixel(cell),
                 patternColour(selection().patternWindow(2, 7)->cluster).rgb());
        QTest::mouseClick(lanes->viewport(), Qt::LeftButton, {}, cell);
        verifyAllViewsShow(0, 2, 7);
    }

    void aClickOnAPointMovesAllViews() {
        const auto& windows = selection().run()->patterns->windows;
        const auto clearance = [&](const MapPoint& point) {
            double nearest = HUGE_VAL;
            for (const MapPoint& other : map().points()) {
                const QLineF gap(map().look().pixelOf(point, map().size()),
                                 map().look().pixelOf(other, map().size()));
                const double radius = map().look().diameters[map().look().rankOf(other)] / 2;
                nearest = &other == &point ? nearest : std::min(nearest, gap.length() - radius);
            }
            const auto index = static_cast<int>(point.window);
            const bool isOnTop =
                pickWindow(map().points(), map().look(), map().size(), pixelOfWindow(index)) == index;
            return windows[index].session == 1 && map().rect().contains(pixelOfWindow(index)) && isOnTop
                       ? nearest
                       : -HUGE_VAL;
        };
        const auto index = static_cast<int>(std::ranges::max_element(map().points(), {}, clearance)->window);
        QTest::mouseClick(surfaceOf(map()), Qt::LeftButton, {}, pixelOfWindow(index));
        verifyAllViewsShow(1, windows[index].pair, windows[index].window);
    }

    void aDragTurnsTheMapAndSelectsNothing() {
        const MapLook before = map().look();
        QTest::mousePress(surfaceOf(map()), Qt::LeftButton, {}, {20, 20});
        QTest::mouseMove(surfaceOf(map()), {80, 40});
        QTest::mouseRelease(surfaceOf(map()), Qt::LeftButton, {}, {80, 40});
        QVERIFY(map().look().toScreen != before.toScreen);
        QCOMPARE(map().look().selected, before.selected);
    }

    void aClickOnAnEdgeGoesToItsStrongestWindow() {
        m_app->clickTab("Attention");
        QCOMPARE(selection().channel(), Channel::Attention);
        QTest::mouseClick(&sociogram("session"), Qt::LeftButton, {},
                          sociogram("session").figure()->placeOf({0, 2}).toPoint());

        const GraphSeries& graphs = selection().session()->structure.graphs.at(Channel::Attention);
        std::vector<double> weights;
        for (std::size_t span = spanOfWindow(0); span < graphs.spanCount(); ++span) {
            weights.push_back(graphs.graph(span).edge(0, 2).weight);
        }
        verifyAllViewsShow(selection().sessionIndex(), 1,
                           static_cast<int>(std::ranges::max_element(weights) - weights.begin()));
    }

    void thePlotSharesTheAxisOfTheLanes() {
        auto* plot = m_app->find<MetricPlot>();
        const TimeAxis& axis = m_app->find<LanesView>()->axis();
        m_app->press(Qt::Key_Plus);
        QCOMPARE(axis.visible().length(), selection().session()->duration() / 2);
        const Time time = axis.visible().middle() + 10s;
        QVERIFY(std::abs(plot->xOf(time) - axis.xOf(time)) < 0.5);
        QTest::mouseClick(plot->viewport(), Qt::LeftButton, {}, {qRound(plot->xOf(time)), 30});
        QVERIFY(abs(selection().playhead() - time) < 200ms);
    }

    void keysStepAndPlay() {
        selection().selectWindow(0, 0, 3);
        m_app->press(Qt::Key_Right);
        m_app->press(Qt::Key_Down);
        verifyAllViewsShow(0, 1, 4);
        const Time before = selection().playhead();
        m_app->press(Qt::Key_Space);
        QTRY_VERIFY(selection().playhead() > before + 300ms);
        m_app->press(Qt::Key_Space);
        verifyVideoShows(0, selection().playhead());
    }

    void anEdgeListsTheMomentsThatAddUpToIt() {
        selection().selectWindow(0, 0, 0);
        m_app->clickTab("All");
        auto* small = m_app->find<SociogramView>("Conversation of the session");
        QTest::mouseClick(small, Qt::LeftButton, {}, small->figure()->placeOf({1, 2}).toPoint());
        QCOMPARE(selection().channel(), Channel::Conversation);
        const auto* list = m_app->find<MomentsCard>();
        QTRY_VERIFY(!list->moments().empty());
        Time total{};
        for (const Moment& moment : list->moments()) {
            total += moment.span.length();
        }
        const Graph graph = small->graph()->graph;
        QCOMPARE(toSeconds(total), graph.edge(1, 2).weight + graph.edge(2, 1).weight);

        auto* table = list->findChild<QTableView*>();
        table->scrollToTop();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(2, 0)).center());
        QCOMPARE(selection().playhead(), list->moments()[2].span.start);
        m_app->clickTab("Conversation");
    }

    void aBrushedSpanGetsItsSociogram() {
        auto* lanes = m_app->find<LanesView>();
        const auto at = [&](Time time) { return QPoint(qRound(lanes->axis().xOf(time)), 30); };
        m_app->press(Qt::Key_0);
        QTest::mousePress(lanes->viewport(), Qt::LeftButton, Qt::ShiftModifier, at(60s));
        QTest::mouseMove(lanes->viewport(), at(150s));
        QTest::mouseRelease(lanes->viewport(), Qt::LeftButton, Qt::ShiftModifier, at(150s));
        const Interval brush = selection().brush().value();
        QVERIFY(abs(brush.start - 60s) < 300ms && abs(brush.end - 150s) < 300ms);
        QCOMPARE(sociogram("window").graph()->graph.edge(0, 1).weight,
                 toSeconds(selection().streams()->members[0].speech.lengthWithin(brush, 500ms)));
        m_app->press(Qt::Key_Escape);
        QVERIFY(sociogram("window").caption().startsWith("Window"));
    }

    void aThresholdRedrawsTheGraphsWithoutAnAnalysis() {
        const auto run = m_app->document().run();
        const auto weight = [&] { return sociogram("session").graph()->graph.edge(0, 1).weight; };
        const double before = weight();
        auto* shortest = m_app->window().findChild<QDoubleSpinBox*>();
        shortest->selectAll();
        QTest::keyClicks(shortest, "4\r");
        const Time longTurns = selection().streams()->members[0].speech.lengthWithin({15s, 1h}, 4s);
        QVERIFY(toSeconds(longTurns) < before);
        QTRY_COMPARE(weight(), toSeconds(longTurns));
        QCOMPARE(m_app->document().run(), run);
        m_app->press(QKeySequence::Undo);
        QTRY_COMPARE(weight(), before);
    }

    void theMatrixSelectsAPair() {
        sociogram("window").setDrawing(SociogramView::Drawing::Matrix);
        QTest::mouseClick(&sociogram("window"), Qt::LeftButton, {},
                          sociogram("window").figure()->placeOf({0, 2}).toPoint());
        QCOMPARE(selection().pair(), (Pair{0, 2}));
    }

    void plotsAFeatureChosenByKeyboard() {
        auto* choice = m_app->find<QComboBox>("Plotted measure");
        for (int tabs = 0; tabs < 50 && !choice->hasFocus(); ++tabs) {
            m_app->press(Qt::Key_Tab);
        }
        for (int steps = choice->findText(featureTitle(Feature::DistanceMean)) - choice->currentIndex();
             steps > 0; --steps) {
            m_app->press(Qt::Key_Down);
        }
        m_app->press(Qt::Key_Escape);
        const std::vector<double>& distances =
            selection().streams()->dyads[selection().pairIndex()].distances;
        QCOMPARE(m_app->find<MetricPlot>()->curves().at(0).valueAt(100'500ms),
                 (distances[100] + distances[101]) / 2);
    }

    void aNoteIsKeptAndCanBeUndone() {
        selection().selectWindow(0, 0, 2);
        m_app->press(Qt::Key_N);
        QTest::keyClicks(m_app->find<QInputDialog>()->findChild<QLineEdit*>(), "They agree\r");
        const std::vector<Note> expected{{"simulated-1", {47s, 79s}, "They agree"}};
        QTRY_COMPARE(m_app->document().project()->notes(), expected);
        QVERIFY(!m_app->find<LanesView>()->firstLaneOf(LaneKind::Notes).isEmpty());
        m_app->window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&m_app->window()));
        m_app->press(QKeySequence::Undo);
        QTRY_VERIFY(m_app->document().project()->notes().empty());
    }

    void figuresAreSavedAsVectors() {
        saveFigure(sociogram("session"), m_app->path("graph.svg"));
        const QByteArray svg = readFile(m_app->path("graph.svg"));
        QVERIFY(svg.contains("Whole session") && svg.contains("<circle") && !svg.contains("<image"));
        saveFigure(map(), m_app->path("map.svg"));
        QVERIFY(
            std::cmp_greater_equal(readFile(m_app->path("map.svg")).count("<circle"), map().points().size()));
        saveFigure(*m_app->find<LanesView>(), m_app->path("lanes.pdf"));
        QVERIFY(readFile(m_app->path("lanes.pdf")).startsWith("%PDF"));
        saveFigure(map(), m_app->path("map.PNG"));
        QCOMPARE(QImage(m_app->path("map.PNG")).size(), map().size() * 3);
    }

    void cancellingKeepsTheRun() {
        const auto before = m_app->document().run();
        m_app->press(Qt::CTRL | Qt::Key_R);
        m_app->pressButton("Cancel");
        QVERIFY(m_app->settle());
        QCOMPARE(m_app->document().run(), before);
        QVERIFY(m_app->shows("Cancelled"));
    }

    void aMissingVideoSaysSo() {
        QVERIFY(QFile::remove(m_app->path("study/simulated-2/A/video.mp4")));
        selection().selectWindow(1, 0, 2);
        QTRY_VERIFY(m_app->find<VideoView>("Video of A")->message().contains("video.mp4"));
        verifyVideoShows(1, selection().playhead());
    }
};

MURMR_TEST(ExploreTest)

} // namespace murmr::test

#include "explore_test.moc"
