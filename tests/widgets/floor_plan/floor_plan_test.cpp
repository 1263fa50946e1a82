#include "tests/support/recordings.h"
#include "tests/support/runner.h"
#include "tests/widgets/video/stage.h"
#include "widgets/common/theme.h"
#include "widgets/floor_plan/floor_plan_card.h"
#include "widgets/floor_plan/floor_plan_view.h"

namespace murmr::test {

class FloorPlanTest : public QObject {
    Q_OBJECT

    static constexpr Interval whole{0s, 60s};

    std::optional<Stage> m_stage;
    FloorPlanView* m_view = nullptr;

    static Participant posed(const QString& name, PoseStream pose) {
        return {.name = name, .pose = std::move(pose)};
    }

    QPointF placeOf(int person) const { return m_view->figure().value().placeOf(person).value(); }
    QColor colourAt(QPointF point) const { return m_view->grab().toImage().pixelColor(point.toPoint()); }

private Q_SLOTS:
    /// A faces +x at (1, 1). B stands 2 m to the right, and from 10 s to 11 s goes to within 0.4 m.
    /// C stands 3 m ahead of A, is lost from 20 s to 30 s, and leaps far away at 40 s.
    void initTestCase() {
        PoseStream first = standing({1, 1.6, 1}, whole);
        first.rotations.assign(first.times.size(), {0, std::sqrt(0.5F), 0, std::sqrt(0.5F)});
        const PoseStream second =
            joined(standing({3, 1.6, 1}, {0s, 10s}), standing({1.4, 1.6, 1}, {11s, 60s}));
        PoseStream third = joined(standing({1, 1.6, 4}, {0s, 20s}), standing({1, 1.6, 4}, {30s, 60s}));
        third.positions[31] = {900, 1.6, 4};

        Stage& stage = m_stage.emplace();
        QVERIFY(stage.show({new FloorPlanCard(stage.selection)}, {320, 270}));
        m_view = stage.window.findChild<FloorPlanView*>();
        QVERIFY(stage.study(
            {{"1", {}, {posed("A", first), posed("B", second), posed("C", third)}},
             {"2", {}, {speaker("A", {{0s, 9s}}), speaker("B", {{9s, 60s}})}},
             {"3",
              {},
              {posed("A", joined(standing({0, 0, 0}, {0s, 1s}), standing({1, 0, 0}, {2s, 60s}))),
               posed("B", joined(standing({0, 0, 0}, {0s, 1s}), standing({0, 0, 1}, {2s, 60s})))}}},
            whole.end));
    }

    void cleanupTestCase() { m_stage.reset(); }

    void init() {
        m_stage->selection.selectWindow(0, 0, 0);
        QTRY_VERIFY(m_view->figure().has_value());
    }

    void drawsToScaleDespiteALeap() {
        const double scale = m_view->figure()->pixelsPerMetre();
        QVERIFY(scale > 35);
        QCOMPARE(placeOf(1) - placeOf(0), QPointF(2 * scale, 0));
        QCOMPARE(placeOf(2) - placeOf(0), QPointF(0, -3 * scale));
        QCOMPARE(colourAt(placeOf(2) + QPointF(8, 0)), personColour(2));
        QCOMPARE(m_view->caption(), "A – B: 2.00 m");
        m_stage->selection.seek(40s);
        QCOMPARE(m_view->absences(), "Off the plan: C");
        QVERIFY(m_view->rect().contains(placeOf(2).toPoint()));
    }

    void showsFacingNearnessAndTrails() {
        QVERIFY(colourAt(placeOf(0) + QPointF(20, -5)).green() <
                colourAt(placeOf(0) + QPointF(-20, -5)).green() - 30);
        QCOMPARE(m_view->figure()->stance(0).facing.toPoint(), QPoint(1, 0));
        m_stage->selection.selectPair(1);
        const QPointF onTheWay = placeOf(1) - QPointF(22, 0);
        m_stage->selection.seek(30s);
        const QColor floor = colourAt(onTheWay);
        m_stage->selection.seek(12s);
        QVERIFY(colourAt(onTheWay).red() < floor.red() - 40);

        m_stage->selection.selectPair(0);
        m_stage->selection.seek(10'500ms);
        QCOMPARE(m_view->caption(), "A – B: 1.20 m");
        m_stage->selection.seek(11s);
        QCOMPARE(m_view->caption(), "A – B: 0.40 m, near");
        const QColor between = colourAt((placeOf(0) + placeOf(1)) / 2 + QPointF(0, -16));
        QVERIFY(between.red() > between.blue() + 50);

        Settings stricter = m_stage->document.settings();
        stricter.nearMetres = 0.3;
        m_stage->document.changeSettings(stricter, "Near");
        QTRY_COMPARE(m_view->caption(), "A – B: 0.40 m");
    }

    void showsLostTrackingAsSuch() {
        const QPointF lastSeen = placeOf(2);
        m_stage->selection.selectPair(1);
        m_stage->selection.seek(25s);
        QCOMPARE(placeOf(2), lastSeen);
        QVERIFY(colourAt(lastSeen + QPointF(8, 0)) != personColour(2));
        QCOMPARE(m_view->caption(), "A – C: distance unknown");
        QCOMPARE(m_view->absences(), "Not tracked: C");
    }

    void aClickSelectsThePair() {
        const auto click = [&](QPointF point) {
            QTest::mouseClick(m_view, Qt::LeftButton, {}, point.toPoint());
            return m_stage->selection.pairIndex();
        };
        QCOMPARE(click((placeOf(1) + placeOf(2)) / 2 + QPointF(4, 0)), 2);
        QCOMPARE(click({2, 2}), 2);
        QCOMPARE(click((placeOf(0) + placeOf(1)) / 2), 0);
        QCOMPARE(click(placeOf(2)), 1);
    }

    void saysWhatItCannotShow() {
        QCOMPARE(m_view->caveats(), "");
        m_stage->selection.selectSession(1);
        QTRY_VERIFY(m_view->hint().contains("no positions"));
        QVERIFY(!m_view->figure());
        m_stage->selection.selectSession(2);
        QCOMPARE(m_view->caveats(), "The headsets may not share an origin.");
    }
};

MURMR_TEST(FloorPlanTest)

} // namespace murmr::test

#include "floor_plan_test.moc"
