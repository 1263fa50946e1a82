#include "core/analysis/analyse.h"
#include "core/coding/pack.h"
#include "core/coding/task.h"
#include "core/report/content/reports.h"
#include "core/report/exports/open_formats.h"
#include "tests/formats/kept_files.h"
#include "tests/support/runner.h"

#include <random>

namespace murmr::test {

/// A damaged file is used or refused, and nothing else happens. MURMR_MUTATIONS sets the number of rounds.
class MutationTest : public QObject {
    Q_OBJECT

    KeptFiles m_files;
    int m_rounds =
        qEnvironmentVariableIsSet("MURMR_MUTATIONS") ? qEnvironmentVariableIntValue("MURMR_MUTATIONS") : 1;
    int m_refusals = 0;
    int m_successes = 0;

    template <typename Value>
    static QByteArray bytesOf(Value value) {
        return {reinterpret_cast<const char*>(&value), sizeof value};
    }

    static qint64 oddNumber(std::mt19937& random) {
        constexpr auto numbers = std::to_array<qint64>(
            {0, -1, 1, 2, 7, 1000, 80'000'000'000, 1LL << 31, 1LL << 60, -(1LL << 60), INT64_MAX, INT64_MIN});
        return numbers.at(random() % numbers.size());
    }

    static QByteArray mutated(QByteArray bytes, std::mt19937& random) {
        const auto place = static_cast<qsizetype>(random() % (bytes.size() + 1));
        const std::array words{bytesOf(oddNumber(random)),
                               bytesOf(unknown),
                               bytesOf(HUGE_VAL),
                               bytesOf(-1e11),
                               bytesOf(1e300),
                               bytesOf(std::array{NAN, 1e30F})};
        switch (random() % 6) {
        case 0:
            return bytes.left(place / 48 * 48);
        case 1:
            return bytes + bytes;
        case 2:
            return bytes.replace(place, 1, bytesOf(static_cast<char>(random())));
        default:
            return bytes.replace(place / 8 * 8, 8, words.at(random() % words.size()));
        }
    }

    /// Changes or deletes one row. Constraints may forbid it.
    static void mutateColumn(const QString& path, const QString& column, std::mt19937& random) {
        SQLite::Database database(path.toStdString(), SQLite::OPEN_READWRITE);
        database.exec("PRAGMA synchronous = OFF");
        const std::string table = column.section('.', 0, 0).toStdString();
        const std::string name = '"' + column.section('.', 1).toStdString() + '"';
        const int rows = database.execAndGet("SELECT count(*) FROM " + table).getInt();
        const std::string row = " WHERE rowid = (SELECT rowid FROM " + table + " LIMIT 1 OFFSET " +
                                std::to_string(random() % std::max(rows, 1)) + ')';
        if (rows == 0 || random() % 8 == 0) {
            database.exec("DELETE FROM " + table + row);
            return;
        }
        const std::string type =
            database.execAndGet("SELECT typeof(" + name + ") FROM " + table + row).getString();
        const QByteArray old = QByteArray::fromStdString(
            database.execAndGet("SELECT " + name + " FROM " + table + row).getString());
        const std::string value =
            type == "blob" || type == "text"
                ? "CAST(x'" + mutated(old, random).toHex().toStdString() + "' AS " + type + ')'
                : std::to_string(oddNumber(random));
        database.exec("UPDATE OR IGNORE " + table + " SET " + name + " = " + value + row);
    }

    static QStringList columnsOf(const QString& path) {
        return valueIn(path, "SELECT group_concat(t.name || '.' || c.name) FROM sqlite_master t, "
                             "pragma_table_info(t.name) c WHERE t.name NOT LIKE 'sqlite%'")
            .split(',');
    }

    template <typename Action>
    void attempt(const QString& damage, Action action) {
        try {
            ++(refusalOf(action) ? m_refusals : m_successes);
        } catch (const std::exception& error) {
            QFAIL(qPrintable(damage + ": " + error.what()));
        }
    }

    void useProject(const QString& damage, std::mt19937& random) {
        attempt(damage, [&] {
            Project project(m_files.project());
            QStringList tables = tableNames();
            tables.removeAll("model_search");
            for (int pick = 0; pick < 4; ++pick) {
                attempt(damage, [&] { csvOf(project, tables[random() % tables.size()]); });
            }
            const report::Source source(project, random() % 2 == 0);
            for (std::size_t session = 0; session < source.run().sessions.size(); ++session) {
                attempt(damage, [&] { sessionReport(source, session, {}); });
            }
            Problems problems;
            const coding::CodingData codingData = source.codingData();
            if (!source.run().sessions.empty()) {
                elanOf(source, 0, source.streamsOf(0), codingData, {}, problems);
            }
            attempt(damage, [&] { saveModel(source.run(), m_files.model()); });
            attempt(damage,
                    [&] { mergePack(project, codingData, m_files.pack(), coding::OnConflict::Replace); });
            analyse(project, project.settings(), AnalysisScope::Structure);
        });
    }

    void usePack(const QString& damage) {
        attempt(damage, [&] {
            const auto task = coding::taskInPack(m_files.pack());
            task->footage(0);
            task->record(0, coding::Answer{task->codebook().at(0).id});
            Project project(m_files.project());
            mergePack(project, coding::loadCodingData(project, nullptr), m_files.pack(),
                      coding::OnConflict::Replace);
        });
    }

    template <typename Use>
    void forEachDamage(const QString& file, const QStringList& places, Use use) {
        for (int round = 0; round < m_rounds; ++round) {
            for (unsigned seed = round * 1000; const QString& place : places) {
                std::mt19937 random(seed++);
                m_files.restore();
                if (place.contains('.')) {
                    mutateColumn(file, place, random);
                } else {
                    writeFile(file, mutated(readFile(file).left(place.toInt()), random) +
                                        readFile(file).mid(place.toInt()));
                }
                use(QString("%1, seed %2").arg(place).arg(seed - 1), random);
            }
        }
        QVERIFY(m_refusals > 0 && m_successes > 0);
    }

    /// Raw damage, within so many bytes from the file's start.
    static QStringList stretches() { return QStringList(10, "200") + QStringList(20, "100000"); }

private Q_SLOTS:
    void init() {
        m_files.restore();
        m_refusals = m_successes = 0;
    }

    void ofAProject() {
        forEachDamage(m_files.project(), columnsOf(m_files.project()) + stretches(),
                      [this](const QString& damage, std::mt19937& random) { useProject(damage, random); });
    }

    void ofAPack() {
        forEachDamage(m_files.pack(), columnsOf(m_files.pack()) + stretches(),
                      [this](const QString& damage, std::mt19937&) { usePack(damage); });
    }

    void ofAModel() {
        const Project project(m_files.project());
        const std::vector sessions{project.prepare(project.sessions().at(0), project.settings())};
        forEachDamage(m_files.model(), stretches(), [&](const QString& damage, std::mt19937&) {
            attempt(damage, [&] {
                const SavedModel model = loadModel(m_files.model());
                applyModel(model.bytes, sessions, model.settings, Job());
            });
        });
    }
};

MURMR_TEST(MutationTest)

} // namespace murmr::test

#include "mutation_test.moc"
