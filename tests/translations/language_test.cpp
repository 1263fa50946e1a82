#include "core/base/language.h"
#include "core/base/text.h"
#include "tests/app/cli/command_line.h"
#include "tests/support/runner.h"

namespace murmr::test {

class LanguageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void takesTheFirstThatItHas() {
        QCOMPARE(languageFor({"de-AT", "en"}), "de");
        QCOMPARE(languageFor({"fr-FR", "es-419", "de"}), "es");
        QCOMPARE(languageFor({"en-GB", "de"}), "en");
        QCOMPARE(languageFor({"zh-SG"}), "zh_CN");
        QCOMPARE(languageFor({"zh-TW"}), "en");
        QCOMPARE(languageFor({"C"}), "en");
    }

    void changesNumbersAndQtsOwnWords() {
        installLanguage("de");
        QCOMPARE(QLocale().toString(1.5), "1,5");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Abbrechen");
        QVERIFY(!translationNotice().isEmpty());

        installLanguage("en");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Cancel");
        QCOMPARE(Text::tr("%Ln session(s) analysed.", nullptr, 1200), "1,200 sessions analysed.");
        QVERIFY(translationNotice().isEmpty());
    }

    void theCommandLineRefusesAnother() {
        const Outcome outcome = murmrCli({"--language", "fr", "runs", "study.murmr"});
        QCOMPARE(outcome.status, 2);
        QVERIFY(outcome.messages.contains("zh_CN"));
    }
};

MURMR_TEST(LanguageTest)

} // namespace murmr::test

#include "language_test.moc"
