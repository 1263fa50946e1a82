#include "core/base/language.h"
#include "core/base/text.h"
#include "tests/support/runner.h"

namespace murmr::test {

class PhraseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { installLanguage("en"); }

    void readsAsIfMadeInTheReadersLanguage() {
        const auto composed = [](auto translate) {
            return translate("Not analysed. %1").arg(translate("Two people are named “%1”.").arg("%1 & B"));
        };
        installLanguage("es");
        const Phrase phrase = composed(Text::phrase);
        QSet<QString> wordings;
        for (const Language& language : languages()) {
            installLanguage(language.code);
            QCOMPARE(phrase.text(), composed([](const char* text) { return Text::tr(text); }));
            wordings << phrase.text();
        }
        QCOMPARE(wordings.size(), 4);
        QCOMPARE(phrase.english(), "Not analysed. Two people are named “%1 & B”.");
    }

    void writesNumbersAsEachLanguageDoes() {
        installLanguage("de");
        const Phrase number = Phrase::number(1234.5, 2);
        QCOMPARE(number.text(), "1.234,50");
        QCOMPARE(number.english(), "1,234.50");
    }

    void isEnglishInALanguageThatItLacks() {
        const Phrase kept("Yes", {{"de", "Ja"}});
        QCOMPARE(kept.then("A").in("de"), "Ja A");
        QCOMPARE(kept.then({}).in("es"), "Yes");
    }
};

MURMR_TEST(PhraseTest)

} // namespace murmr::test

#include "phrase_test.moc"
