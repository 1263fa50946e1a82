#include "core/demo/demo_study.h"
#include "tests/app/shell/driver.h"
#include "tests/support/runner.h"
#include "widgets/common/theme.h"
#include "widgets/pattern_map/pattern_map.h"

#include <QProcess>

namespace murmr::test {

class FlatMapTest : public QObject {
    Q_OBJECT

    static constexpr const char* glSwitch = "QT_XCB_GL_INTEGRATION";

    static void verifyClickAndLasso(PatternMap& map, const Selection& selection) {
        const MapPoint& point = map.points().back();
        const QPoint pixel = map.look().pixelOf(point, map.size()).toPoint();
        QTest::mouseClick(&map, Qt::LeftButton, {}, pixel);
        const auto chosen =
            std::ranges::find(map.points(), static_cast<float>(map.look().selected), &MapPoint::window);
        QVERIFY((map.look().pixelOf(*chosen, map.size()) - pixel).manhattanLength() < 8);
        const PatternWindow& window = *selection.patternWindow(selection.pairIndex(), selection.window());
        QTRY_COMPARE(Driver::onScreen(map).pixel(map.look().pixelOf(*chosen, map.size()).toPoint()),
                     patternColour(window.cluster).rgb());

        const int middle = map.width() / 2;
        QTest::mousePress(&map, Qt::LeftButton, Qt::ShiftModifier, {1, 1});
        for (const QPoint corner : {QPoint(middle, 1), {middle, map.height() - 1}, {1, map.height() - 1}}) {
            QTest::mouseMove(&map, corner);
        }
        QTest::mouseRelease(&map, Qt::LeftButton, {}, {1, map.height() - 1});
        for (const MapPoint& each : map.points()) {
            QCOMPARE(selection.marked().at(static_cast<std::size_t>(each.window)),
                     map.look().pixelOf(each, map.size()).x() < middle);
        }
    }

private Q_SLOTS:
    void worksWithoutOpenGl() {
        // Qt reads the switch when it starts, so the test runs itself again.
        if (qgetenv(glSwitch) != "none") {
            QProcess again;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert(glSwitch, "none");
            again.setProcessEnvironment(environment);
            again.start(QCoreApplication::applicationFilePath(), {"flat_map_test"});
            QVERIFY(again.waitForFinished(-1));
            QVERIFY2(again.exitStatus() == QProcess::NormalExit && again.exitCode() == 0, again.readAll());
            return;
        }
        Driver app;
        writeDemoStudy(app.path("study"), {.sessions = 1, .hasMedia = false}, Job());
        app.drop(app.path("study"));
        QVERIFY(app.settle());
        PatternMap& map = *app.find<PatternMap>();
        QTRY_VERIFY(!map.points().empty());
        // The docks find their sizes once they show.
        QTest::qWait(300);
        verifyClickAndLasso(map, app.selection());

        const QImage before = Driver::onScreen(map);
        const QMatrix4x4 view = map.look().toScreen;
        QTest::mousePress(&map, Qt::LeftButton, {}, {20, 20});
        QTest::mouseMove(&map, {80, 40});
        QTest::mouseRelease(&map, Qt::LeftButton, {}, {80, 40});
        QVERIFY(map.look().toScreen != view);
        QTRY_VERIFY(Driver::onScreen(map) != before);
        QVERIFY(map.canvas() == nullptr);
    }
};

MURMR_TEST(FlatMapTest)

} // namespace murmr::test

#include "flat_map_test.moc"
