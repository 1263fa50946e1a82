#include "core/analysis/model_file.h"
#include "core/project/pack_file.h"
#include "core/report/content/source.h"
#include "core/report/exports/bundle.h"
#include "core/temporal/pattern_model.h"
#include "tests/formats/kept_files.h"
#include "tests/support/runner.h"

#include <QCborArray>
#include <QCborMap>
#include <QDirIterator>
#include <QtEndian>

#include <numeric>

namespace murmr::test {

class ForeignFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void runNoSqlOfTheirOwn_data() {
        QTest::addColumn<QString>("change");
        QTest::newRow("trigger") << "CREATE TRIGGER odd AFTER UPDATE ON code BEGIN DELETE FROM pack; END";
        QTest::newRow("view") << "DROP TABLE pack; CREATE VIEW pack AS SELECT 1 token, 2 coder";
        QTest::newRow("generated column") << "ALTER TABLE code ADD odd AS (hex(zeroblob(id)))";
        QTest::newRow("index") << "CREATE INDEX odd ON code (hex(zeroblob(id)))";
    }

    void runNoSqlOfTheirOwn() {
        QFETCH(QString, change);
        const KeptFiles files;
        runSql(files.project(), change);
        runSql(files.pack(), change);
        QVERIFY(complaintOf([&] { const Project project(files.project()); }).contains("by another program"));
        QVERIFY(
            complaintOf([&] { const coding::PackFile pack(files.pack()); }).contains("by another program"));
    }

    void mayHaveBeenInADatabaseBrowser() {
        const KeptFiles files;
        const QByteArray labels = csvOf(Project(files.project()), "labels");
        runSql(files.project(), "CREATE VIEW mine AS SELECT * FROM label; ANALYZE; VACUUM");
        QCOMPARE(csvOf(Project(files.project()), "labels"), labels);
    }

    void bringNoJournalThatNamesAnotherFile() {
        const KeptFiles files;
        const QByteArray other = files.path("other").toUtf8();
        writeFile(other, "mine");
        const auto bigEndian = [](quint32 number) {
            QByteArray bytes(4, 0);
            qToBigEndian(number, bytes.data());
            return bytes;
        };
        const QByteArray mark = QByteArray::fromHex("d9d505f920a163d7");
        writeFile(files.project() + "-journal",
                  mark + other + bigEndian(other.size()) +
                      bigEndian(std::accumulate(other.begin(), other.end(), 0U)) + mark);
        QVERIFY(complaintOf([&] { const Project project(files.project()); }).contains("damaged"));
        QCOMPARE(readFile(other), "mine");
    }

    void nameNoFileOutsideAnExport() {
        for (const QString& name :
             QStringList{"../../../escaped", "..", "..\\..\\escaped", "%1/escaped", "", "nul"}) {
            const KeptFiles files;
            runSql(files.project(),
                   "UPDATE recording SET name = '" + QString(name).replace("%1", files.path("lab")) + "'");
            report::exportBundle(Project(files.project()), files.path("lab/out"),
                                 {{"graphs", "elan", "rttm"}});
            int written = 0;
            for (QDirIterator all(files.path({}), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
                 all.hasNext();) {
                const QString file = QDir(files.path("lab")).relativeFilePath(all.next());
                QVERIFY2(file.startsWith("study.murmr") ||
                             file.count('/') == (file.startsWith("out/rttm/") ? 2 : 3),
                         qPrintable(file));
                written += file.endsWith(".eaf") ? 1 : 0;
            }
            QCOMPARE(written, Project(files.project()).currentRun()->sessions.size());
        }
        QCOMPARE(report::safeFileName("nul.x"), "_nul.x");
    }

    void stateNoSizeThatIsBelieved() {
        const KeptFiles files;
        QCborMap crowded = QCborValue::fromCbor(readFile(files.model())).toMap();
        crowded[QString("names")] = QCborArray::fromStringList(QStringList(1000, "pattern"));
        crowded[QString("centroids")] = QByteArray(1000 * latentSize * sizeof(float), 0);
        // Bytes, an array and nested arrays that each claim a billion items or more.
        for (const QByteArray& model :
             {QByteArray::fromHex("a161775b0000010000000000"), QByteArray::fromHex("9b0000010000000000"),
              QByteArray::fromHex("9a40000000").repeated(5000), crowded.toCborValue().toCbor()}) {
            writeFile(files.model(), model);
            QVERIFY(complaintOf([&] { loadModel(files.model()); }).contains("damaged"));
        }
    }

    void areRefusedWhereverTheyAreCutOff() {
        const KeptFiles files;
        const QByteArray whole = readFile(files.model());
        for (qsizetype length = 0; length < 300; ++length) {
            QVERIFY(refusalOf([&] { readModel(whole.first(length)); }));
        }
    }

    void holdNoRunThatDiffersFromItsRecordings() {
        const KeptFiles files;
        const Project upgraded(files.project());
        runSql(files.project(), "DELETE FROM participant WHERE name = 'C'");
        QVERIFY(complaintOf([&] { csvOf(upgraded, "rules"); }).contains("no longer fits"));
    }
};

MURMR_TEST(ForeignFilesTest)

} // namespace murmr::test

#include "foreign_files_test.moc"
