#include "core/analysis/model_file.h"
#include "core/project/database.h"
#include "core/project/pack_file.h"
#include "tests/formats/kept_files.h"
#include "tests/support/runner.h"

#include <QCborMap>

namespace murmr::test {

class VersionsTest : public QObject {
    Q_OBJECT

    /// Today's format, and a further one for each statement.
    static FileFormat followedBy(FileFormat format, const std::vector<const char*>& statements) {
        for (const char* sql : statements) {
            format.migrations.emplace_back([sql](SQLite::Database& connection) { connection.exec(sql); });
        }
        return format;
    }

    static QStringList backupsOf(const QString& path) {
        return QFileInfo(path).dir().entryList({"*.backup"}, QDir::Files, QDir::Name);
    }

private Q_SLOTS:
    void aNewerFileIsRefusedAndLeftAlone() {
        const KeptFiles files;
        const Project alreadyOpen(files.project());
        runSql(files.project(), "PRAGMA user_version = 999; DROP TABLE label");
        runSql(files.pack(), "PRAGMA user_version = 999; DROP TABLE clip");
        writeFile(files.model(),
                  QCborMap{{"format", "murmr-pattern-model"}, {"version", 999}}.toCborValue().toCbor());
        const auto contents = [&] { return readFile(files.project()) + readFile(files.pack()); };
        const QByteArray before = contents();
        for (const QString& complaint :
             {complaintOf([&] { const Project project(files.project(), Project::IfMissing::Create); }),
              complaintOf([&] { alreadyOpen.sessions(); }),
              complaintOf([&] { const coding::PackFile pack(files.pack()); }),
              complaintOf([&] { loadModel(files.model()); })}) {
            QVERIFY2(complaint.contains("study.murmr") && complaint.contains("Update MURMR"),
                     qPrintable(complaint));
        }
        QVERIFY(contents() == before);
    }

    void aMigrationMakesABackupFirst_data() {
        QTest::addColumn<bool>("isPack");
        QTest::newRow("project") << false;
        QTest::newRow("pack") << true;
    }

    void aMigrationMakesABackupFirst() {
        QFETCH(bool, isPack);
        const KeptFiles files;
        const QString path = isPack ? files.pack() : files.project();
        const FileFormat today = isPack ? packFormat() : projectFormat();
        const FileFormat later = followedBy(
            today, {"ALTER TABLE code ADD colour TEXT", "UPDATE code SET colour = upper(name), name = id"});
        writeFile(path + ".format-1.backup", "of an earlier day");
        for (int opening = 0; opening < 2; ++opening) {
            const Database database(path, later, false);
            QCOMPARE(backupsOf(path).size(), 2);
        }
        QCOMPARE(valueIn(path, "PRAGMA user_version").toInt(), today.version() + 2);
        QCOMPARE(valueIn(path, "SELECT colour FROM code WHERE id = 2"), "CANNOT TELL");
        QCOMPARE(readFile(path + ".format-1.backup"), "of an earlier day");
        const QString backup = path + ".format-1-2.backup";
        QCOMPARE(valueIn(backup, "PRAGMA user_version"), "1");
        QCOMPARE(valueIn(backup, "SELECT name FROM code WHERE id = 2"), "cannot tell");
        QCOMPARE(valueIn(backup, "PRAGMA integrity_check"), "ok");
    }

    void aMigrationThatFailsChangesNothing() {
        for (const char* failing : {"DELETE FROM nowhere", "DELETE FROM coded_window"}) {
            const KeptFiles files;
            const QByteArray before = readFile(files.project());
            const FileFormat later = followedBy(projectFormat(), {"DELETE FROM run_cluster", failing});
            QVERIFY(refusalOf([&] { const Database database(files.project(), later, false); }));
            QVERIFY(readFile(files.project()) == before);
        }
    }

    void aNewFileStartsInTheLatestFormat() {
        const KeptFiles files;
        const FileFormat later = followedBy(projectFormat(), {"CREATE TABLE later AS SELECT 7"});
        const Database database(files.path("new"), later, true);
        QCOMPARE(valueIn(files.path("new"), "SELECT * FROM later"), "7");
        QCOMPARE(backupsOf(files.path("new")), QStringList());
    }

    /// Where this fails, undo the change to the schema, and write a migration instead.
    void theSchemaChangesOnlyWithANewVersion() {
        const KeptFiles files;
        const char* definitions =
            "SELECT group_concat(sql) FROM (SELECT sql FROM sqlite_master ORDER BY name)";
        for (auto [kept, format] :
             {std::pair(files.project(), projectFormat()), {files.pack(), packFormat()}}) {
            format.migrations.clear();
            const Database fresh(kept + "-fresh", format, true);
            QCOMPARE(valueIn(fresh.path(), definitions), valueIn(kept, definitions));
        }
    }
};

MURMR_TEST(VersionsTest)

} // namespace murmr::test

#include "versions_test.moc"
