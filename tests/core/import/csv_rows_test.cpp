#include "core/import/tables/csv_rows.h"
#include "tests/support/runner.h"

#include <QRandomGenerator>

namespace murmr::test {

class CsvRowsTest : public QObject {
    Q_OBJECT

    static QList<QStringList> rowsOf(const QString& text, char delimiter = ',') {
        QList<QStringList> all;
        for (CsvRows rows({"table.csv", text.toUtf8()}, delimiter); rows.next();) {
            std::ranges::transform(rows.cells(), std::back_inserter(all.emplace_back()), textOf);
        }
        return all;
    }

private Q_SLOTS:
    void splitsARow_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("cells");
        // Apostrophes stand for quotation marks.
        const auto add = [](const char* name, QString text, QStringList cells) {
            QTest::newRow(name) << text.replace('\'', '"') << cells.replaceInStrings("'", "\"");
        };
        add("empty cells", ",a,,", {"", "a", "", ""});
        add("blanks around", " a b \t, ' c ' ", {"a b", " c "});
        add("doubled quotes", "'''a'', b',''", {"'a', b", ""});
        add("inches", "27' screen,b", {"27' screen", "b"});
        add("quotes left single", "'say 'hi' now',b", {"say 'hi' now", "b"});
        add("a quotation first", "'Go,' he said ,b", {"'Go,' he said", "b"});
        add("several lines", "'a\r\n\r\nb',c", {"a\n\nb", "c"});
    }

    void splitsARow() {
        QFETCH(const QString, text);
        QFETCH(const QStringList, cells);
        QCOMPARE(rowsOf(text), QList<QStringList>{cells});
    }

    void readsBackWhatWasQuoted() {
        QRandomGenerator random(1);
        const QString alphabet = "a\"\",;\t \nü";
        for (const char delimiter : {',', ';', '\t'}) {
            QList<QStringList> rows(300, {"first", "", ""});
            QString text;
            for (QStringList& row : rows) {
                for (QString& cell : row) {
                    for (int left = random.bounded(6); left > 0; --left) {
                        cell += alphabet[random.bounded(alphabet.size())];
                    }
                    text += '"' + QString(cell).replace("\"", "\"\"") + '"' + delimiter;
                }
                text.back() = '\n';
            }
            QCOMPARE(rowsOf(text, delimiter), rows);
        }
    }
};

MURMR_TEST(CsvRowsTest)

} // namespace murmr::test

#include "csv_rows_test.moc"
