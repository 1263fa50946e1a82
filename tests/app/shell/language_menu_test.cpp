#include "app/shell/language_menu.h"
#include "tests/app/shell/driver.h"
#include "tests/support/runner.h"

#include <QAction>

namespace murmr::test {

class LanguageMenuTest : public QObject {
    Q_OBJECT

    static QAction& commandOf(Driver& app, const QString& text) {
        const QList<QAction*> commands = app.window().findChildren<QAction*>();
        return *commands.at(std::ranges::find(commands, text, &QAction::text) - commands.begin());
    }

private Q_SLOTS:
    void remembersTheChoice() {
        {
            Driver app;
            QVERIFY(commandOf(app, "The System's").isChecked());
            commandOf(app, "English").trigger();
            QVERIFY(app.banner().isEmpty());
            commandOf(app, "Deutsch (maschinell übersetzt)").trigger();
            QVERIFY(app.banner().contains("next starts"));
        }
        QCOMPARE(chosenLanguage(), "de");
        Driver app;
        QVERIFY(commandOf(app, "Deutsch (maschinell übersetzt)").isChecked());
    }
};

MURMR_TEST(LanguageMenuTest)

} // namespace murmr::test

#include "language_menu_test.moc"
