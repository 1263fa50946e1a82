#include "tests/app/cli/command_line.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <QTemporaryDir>

#include <set>

namespace murmr::test {

/// The two public studies, against the tables of a Python implementation and the lab's own weights.
class ReferenceTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString projectOf(const QString& study) const { return m_folder.filePath(study + ".murmr"); }

    static bool isKey(const QString& column) {
        return QString("session scope start end channel source target participant a b time")
            .split(' ')
            .contains(column);
    }

    static QString keyOf(const Row& row, const Row& expectedColumns) {
        QStringList cells;
        for (const auto& [column, ignored] : expectedColumns) {
            if (isKey(column)) {
                bool isNumber = false;
                const double number = row.at(column).toDouble(&isNumber);
                cells << (isNumber ? QString::number(number, 'f', 4) : row.at(column));
            }
        }
        return cells.join(' ');
    }

    /// `ours` must have the expected rows and no others, in the sessions and channels that are expected.
    static void compare(const std::vector<Row>& ours, const std::vector<Row>& expected) {
        QVERIFY(!expected.empty());
        const auto groupOf = [&](const Row& row) {
            return std::pair(row.at("session"),
                             expected[0].contains("channel") ? row.at("channel") : QString());
        };
        std::set<std::pair<QString, QString>> groups;
        std::ranges::transform(expected, std::inserter(groups, groups.end()), groupOf);
        std::multimap<QString, Row> byKey;
        for (const Row& row : ours) {
            if (groups.contains(groupOf(row))) {
                byKey.emplace(keyOf(row, expected[0]), row);
            }
        }
        QCOMPARE(byKey.size(), expected.size());
        for (const Row& row : expected) {
            const auto found = byKey.find(keyOf(row, row));
            QVERIFY2(found != byKey.end(), qPrintable(keyOf(row, row)));
            for (const auto& [column, wanted] : row) {
                const QString got = found->second.at(column);
                QVERIFY2(
                    got.isEmpty() == wanted.isEmpty() && std::abs(got.toDouble() - wanted.toDouble()) <= 1e-4,
                    qPrintable(QString("%1, %2: %3 should be %4").arg(found->first, column, got, wanted)));
            }
        }
    }

private Q_SLOTS:
    void initTestCase() {
        MURMR_NEED_SHARED();
        for (const QString study : {"meetings", "image-sorting"}) {
            outputOf({"import", projectOf(study), sharedPath("data/" + study)});
            outputOf({"analyze", projectOf(study)});
        }
    }

    void equalsTheExpectedTables_data() {
        QTest::addColumn<QString>("table");
        for (const char* table :
             {"meetings/edges", "meetings/metrics", "meetings/centrality", "meetings/fusion",
              "meetings/features", "image-sorting/edges", "image-sorting/features"}) {
            QTest::newRow(table) << QString(table);
        }
    }

    void equalsTheExpectedTables() {
        QFETCH(QString, table);
        compare(rowsOf(outputOf({"export", projectOf(table.section('/', 0, 0)), table.section('/', 1)})),
                rowsOf(readFile(sharedPath("expected/" + table + ".csv"))));
    }

    void givesEveryWindowOfTheMeetingsAPatternAndAPlace() {
        const std::vector<Row> windows = rowsOf(outputOf({"export", projectOf("meetings"), "windows"}));
        const std::vector<Row> metrics = rowsOf(readFile(sharedPath("expected/meetings/metrics.csv")));
        QCOMPARE(std::ssize(windows), 6 * std::ranges::count_if(metrics, [](const Row& row) {
                                          return row.at("scope") == "window" && row.at("channel") == "fused";
                                      }));
        QVERIFY(std::ranges::none_of(windows, [](const Row& row) {
            return row.at("pattern").isEmpty() || row.at("umap_z").isEmpty() || row.at("z15").isEmpty();
        }));
    }

    void matchesTheLabsConversationWeights() {
        outputOf({"analyze", projectOf("image-sorting"), "--only", "structure", "--set", "skip=0"});
        std::vector<Row> edges = rowsOf(outputOf({"export", projectOf("image-sorting"), "edges"}));
        std::erase_if(edges, [](const Row& row) {
            return row.at("scope") != "session" || row.at("channel") != "conversation";
        });
        QCOMPARE(edges.size(), 72);
        compare(edges, rowsOf(readFile(sharedPath("data/image-sorting.conversation.csv"))));
    }
};

MURMR_TEST(ReferenceTest)

} // namespace murmr::test

#include "reference_test.moc"
