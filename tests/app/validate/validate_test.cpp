#include "tests/app/shell/driver.h"
#include "tests/app/shell/refusing_disk.h"
#include "tests/core/coding/study/coding_study.h"
#include "tests/support/runner.h"
#include "widgets/model/coding_model.h"
#include "widgets/timeline/label_lanes.h"
#include "widgets/validate/coding_page.h"
#include "widgets/validate/coding_window.h"
#include "widgets/validate/pair_player.h"
#include "widgets/validate/pair_screens.h"
#include "widgets/video/video_view.h"

#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>

namespace murmr::test {
namespace {

/// Goes to the window that has the keyboard.
void typeKey(const QKeySequence& keys) {
    QTest::keySequence(QGuiApplication::focusWindow(), keys);
    QCoreApplication::processEvents();
}

void typeLine(const QString& text) {
    typeKey(QKeySequence::SelectAll);
    QTest::keyClicks(QApplication::focusWidget(), text);
    typeKey(Qt::Key_Return);
}

/// Presses Tab until the focus is on the control of this name or text.
bool tabTo(const QString& name) {
    for (int presses = 0; presses < 40; ++presses, typeKey(Qt::Key_Tab)) {
        const QWidget* focus = QApplication::focusWidget();
        if (focus != nullptr &&
            (focus->accessibleName() == name || focus->property("text").toString().remove('&') == name)) {
            return true;
        }
    }
    return false;
}

template <typename Window>
Window* activeAs() {
    std::ignore =
        QTest::qWaitFor([] { return qobject_cast<Window*>(QApplication::activeWindow()) != nullptr; });
    return qobject_cast<Window*>(QApplication::activeWindow());
}

CodingModel& modelOf(Driver& driver) {
    return driver.window().coding();
}

bool settleCoding(Driver& driver) {
    return driver.settle() && QTest::qWaitFor([&] { return !modelOf(driver).isBusy(); }, 60'000);
}

bool activate(Driver& driver, const QString& button) {
    const bool isReached = tabTo(button);
    if (isReached) {
        typeKey(Qt::Key_Space);
    }
    return isReached && settleCoding(driver);
}

bool chooseFile(Driver& driver, const QString& path) {
    auto* dialog = driver.find<QFileDialog>();
    if (dialog == nullptr) {
        return false;
    }
    dialog->activateWindow();
    activeAs<QFileDialog>();
    dialog->findChild<QLineEdit*>("fileNameEdit")->setCompleter(nullptr);
    typeLine(path);
    driver.window().activateWindow();
    return activeAs<MainWindow>() != nullptr && settleCoding(driver);
}

/// A simulated coder, who presses the key for the colour that the second video shows.
void codeWhatShows(CodingWindow& window, const QString& keys, int count) {
    const auto* screens = static_cast<PairScreens*>(window.findChild<VideoView*>()->parentWidget());
    for (int i = 0; i < count; ++i) {
        QTest::qWait(150);
        QTRY_VERIFY(
            !screens->view(1).frame().isNull() &&
            window.findChild<PairPlayer*>()->timebase().bounds.contains(screens->view(1).frameTime()));
        typeKey(QString(keys[colourOf(screens->view(1).frame())]));
    }
}

QString tableText(const QTableView& table) {
    QString text;
    for (int row = 0; row < table.model()->rowCount(); ++row) {
        for (int column = 0; column < table.model()->columnCount(); ++column) {
            text += table.model()->index(row, column).data().toString() + '|';
        }
        text += '\n';
    }
    return text;
}

void drawForTwo(Driver& driver, const CodingStudy& study) {
    driver.drop(study.project->path());
    QVERIFY(settleCoding(driver));
    typeKey(Qt::CTRL | Qt::Key_4);
    QVERIFY(tabTo("Windows"));
    typeLine("12");
    QVERIFY(driver.shows("With 12 windows"));
    QVERIFY(activate(driver, "Draw"));
    QVERIFY(tabTo("Coded twice"));
    typeLine("100");
    QVERIFY(tabTo("New coder"));
    typeLine("simulated-coder-1");
    typeLine("simulated-coder-2");
    QVERIFY(settleCoding(driver));
}

} // namespace

class ValidateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void codesByKeyboardAsTwoCodersOneThroughAPack() {
        const CodingStudy study(CodingStudy::Media::Videos);
        Driver driver;
        drawForTwo(driver, study);
        QVERIFY(activate(driver, "Start coding"));
        QVERIFY(activeAs<CodingWindow>());
        codeWhatShows(*activeAs<CodingWindow>(), "123", 12);
        QVERIFY(activate(driver, "Leave coding"));
        QVERIFY(activeAs<MainWindow>());

        const QString pack = study.path("second.murmr-pack");
        QVERIFY(tabTo("Coders"));
        typeKey(Qt::Key_Down);
        QVERIFY(activate(driver, "Write a pack…") && chooseFile(driver, pack));
        // This one takes blue for green, and has a break on the way.
        for (const int count : {5, 7}) {
            driver.drop(pack);
            driver.pressButton("Code in it");
            QVERIFY(activeAs<CodingWindow>());
            codeWhatShows(*activeAs<CodingWindow>(), "122", count);
            typeKey(Qt::Key_Escape);
            QVERIFY(activate(driver, "Leave coding"));
            QVERIFY(activeAs<MainWindow>());
        }
        QVERIFY(activate(driver, "Merge a pack or CSV…") && chooseFile(driver, pack));
        QVERIFY(driver.shows("Labels added: 12. Already there: 0."));
        driver.drop(pack);
        driver.pressButton("Merge its labels");
        QTRY_VERIFY(driver.shows("Labels added: 0. Already there: 12."));
        driver.window().activateWindow();
        QVERIFY(activeAs<MainWindow>());

        QVERIFY(tabTo("Step"));
        typeKey(Qt::Key_Right);
        QCOMPARE(driver.find<QTableView>("Disagreements")->model()->rowCount(), 4);
        QVERIFY(tabTo("Disagreements"));
        for (const Qt::Key verdict : {Qt::Key_3, Qt::Key_3, Qt::Key_3, Qt::Key_2}) {
            typeKey(verdict);
        }
        QVERIFY(settleCoding(driver) && tabTo("Step"));
        typeKey(Qt::Key_Right);
        const auto textOf = [&](const char* table) { return tableText(*driver.find<QTableView>(table)); };
        QTRY_VERIFY(textOf("Against the model").startsWith("Accuracy|92%|65% to 99%|12|"));
        QCOMPARE(textOf("Confusion matrix"), "4|0|0|\n0|4|0|\n0|1|3|\n");
        for (const char* finding : {"simulated-coder-2|0.50|", "Fleiss' κ|0.45|", "Krippendorff's α|0.48|"}) {
            QVERIFY2(textOf("Between coders").contains(finding), finding);
        }

        QVERIFY(tabTo("Whose labels"));
        typeKey(Qt::Key_Up);
        QVERIFY(textOf("Against the model").startsWith("Accuracy|67%|"));
        QVERIFY(tabTo("Confusion matrix"));
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Return}) {
            typeKey(key);
        }
        const Selection& selection = driver.selection();
        QVERIFY(driver.find<QTableView>("Confusion matrix") == nullptr);
        QCOMPARE(std::ranges::count(selection.marked(), true), 4);
        const PatternWindow* shown = selection.patternWindow(selection.pairIndex(), selection.window());
        QVERIFY(shown->cluster == 2 && selection.isMarked(*shown));
        const TimeAxis axis;
        QVERIFY(labelLanes(driver.document(), selection, axis)
                    .at(1)
                    .describe(selection.playhead())
                    .contains("Blue"));
    }

    void isBlindAndSavesEachStep() {
        const CodingStudy study(CodingStudy::Media::Videos);
        Driver driver;
        drawForTwo(driver, study);
        QVERIFY(activate(driver, "Start coding"));
        auto* window = activeAs<CodingWindow>();
        QVERIFY(window);
        typeKey(Qt::CTRL | Qt::Key_2);
        QCOMPARE(std::ranges::count_if(QApplication::topLevelWidgets(), &QWidget::isVisible), 1);

        const auto stored = [&] { return study.codingData().labels["simulated-coder-1"]; };
        typeKey(Qt::Key_Return);
        typeLine("2 look away");
        QVERIFY(stored().empty());
        typeKey(Qt::Key_0);
        QCOMPARE(stored().begin()->second, (coding::Answer{coding::cannotTell, "2 look away"}));
        QCOMPARE(window->page().current(), 1);
        typeKey(Qt::Key_Left);
        typeKey(Qt::Key_4);
        QCOMPARE(stored().begin()->second.code, coding::noneOfThese);
        typeKey(QKeySequence::Undo);
        QCOMPARE(stored().begin()->second.code, coding::cannotTell);
        typeKey(QKeySequence::Undo);
        QVERIFY(stored().empty() && window->page().current() == 0);
        typeKey(QKeySequence::Redo);
        QCOMPARE(stored().size(), 1U);

        const Timebase& timebase = window->findChild<PairPlayer*>()->timebase();
        QVERIFY(timebase.isMoving() && timebase.loops);
        typeKey(Qt::Key_Space);
        QVERIFY(!timebase.isMoving());
        QVERIFY(!window->close());
        QVERIFY(!driver.window().isVisible());
    }

    void aRefusedLabelIsNotCounted_data() { RefusingDisk::addRows(); }

    void aRefusedLabelIsNotCounted() {
        QFETCH(const QString, message);
        const CodingStudy study;
        Driver driver;
        drawForTwo(driver, study);
        // The second click opens no second window.
        driver.pressButton("Start coding");
        driver.pressButton("Start coding");
        QVERIFY(settleCoding(driver));
        const QWidgetList windows = QApplication::topLevelWidgets();
        QCOMPARE(std::ranges::count_if(windows,
                                       [](QWidget* w) { return qobject_cast<CodingWindow*>(w) != nullptr; }),
                 1);
        CodingPage& page = activeAs<CodingWindow>()->page();
        typeKey(Qt::Key_1);
        {
            const RefusingDisk disk(study.project->path());
            typeKey(Qt::Key_2);
        }
        QVERIFY(std::ranges::any_of(page.findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains("not saved") &&
                   label->text().contains(message);
        }));
        QCOMPARE(std::pair(page.labelledCount(), page.current()), std::pair(1, 1));
        QCOMPARE(coding::loadCodingData(Project(study.project->path()), nullptr)
                     .labels["simulated-coder-1"]
                     .size(),
                 1U);
    }

    void editsTheCodebookWithUndo() {
        const CodingStudy study;
        Driver driver;
        drawForTwo(driver, study);
        Driver::typeInto(*driver.find<QTableView>("Codebook"), 0, 3, "Faces glow");
        QVERIFY(settleCoding(driver));
        QCOMPARE(study.codingData().codebook().at(0).description, "Faces glow");
        typeKey(QKeySequence::Undo);
        QVERIFY(settleCoding(driver));
        QCOMPARE(study.codingData().codebook().at(0).description, "");
        Driver::typeInto(*driver.find<QTableView>("Codebook"), 0, 2, "blue");
        QVERIFY(driver.banner().contains("Another code is named"));
    }
};

MURMR_TEST(ValidateTest)

} // namespace murmr::test

#include "validate_test.moc"
