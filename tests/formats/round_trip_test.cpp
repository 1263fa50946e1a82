#include "core/analysis/model_file.h"
#include "core/coding/pack.h"
#include "core/coding/sampling.h"
#include "core/coding/task.h"
#include "core/project/coding_store.h"
#include "core/report/exports/csv_writer.h"
#include "core/temporal/pattern_model.h"
#include "tests/core/coding/study/coding_study.h"
#include "tests/formats/kept_files.h"
#include "tests/support/runner.h"

#include <random>

namespace murmr::test {

class RoundTripTest : public QObject {
    Q_OBJECT

    std::mt19937_64 m_random;

    /// Made of what means something to SQL, JSON, CSV, spreadsheets or QString::arg().
    QString text() {
        static const QStringList parts{"a", "Zoë", "王", "😀", "'",  "\"",  ",",   ";",   "=",    "-",   "+",
                                       "@", "%1",  "\\", "#",  "--", "<b>", "1.5", "x y", "x\ty", "x\ny"};
        QString made;
        for (auto count = 1 + m_random() % 5; count > 0; --count) {
            made += parts[m_random() % parts.size()];
        }
        return made;
    }

    double number() {
        return std::ldexp(static_cast<double>(m_random() >> 11) - 0x1p52,
                          -30 - static_cast<int>(m_random() % 60));
    }

    /// Rising, from anywhere up to .NET's ticks of today.
    std::vector<Time> times() {
        std::vector<Time> rising(2 * (m_random() % 20));
        Time now(m_random() % 64'000'000'000'000'000 - 1'000'000'000'000);
        std::ranges::generate(rising, [&] { return now += Time(1 + m_random() % 1'000'000); });
        return rising;
    }

    IntervalSet spans() {
        IntervalSet set;
        const std::vector<Time> borders = times();
        for (std::size_t i = 0; i < borders.size(); i += 2) {
            set.append({borders[i], borders[i + 1]});
        }
        return set;
    }

    Participant participant(const QString& name) {
        Participant person{name};
        if (m_random() % 3 > 0) {
            person.speech = SpeechStream{spans()};
        }
        if (m_random() % 3 > 0) {
            person.gaze = GazeStream{{{text(), spans()}, {text(), spans()}}, spans(), m_random() % 2 == 0};
        }
        if (m_random() % 3 > 0) {
            PoseStream& pose = person.pose.emplace(PoseStream{times()});
            pose.positions.resize(pose.times.size());
            std::ranges::generate(pose.positions, [&] { return Vec3{number(), number(), number()}; });
        }
        return person;
    }

private Q_SLOTS:
    void init() { m_random.seed(qstrlen(QTest::currentTestFunction())); }

    void throughAProject() {
        const KeptFiles files;
        Project project(files.path("new.murmr"), Project::IfMissing::Create);
        for (int round = 0; round < 40; ++round) {
            const Recording recording{
                "s", {}, {participant('A' + text()), participant('B' + text())}, {}, {{text(), text()}}};
            Adjustments adjustments{text(), text(), round % 2 == 0, Time(m_random() % 2'000'000'000'000'000)};
            adjustments.people[text()] = {.name = text(),
                                          .transform = {number(), {number(), number(), number()}}};
            const std::vector<Note> notes{{"s", {1us, Time(m_random() >> 8)}, text()}};
            project.putSession(recording, adjustments, {});
            project.setNotes(notes);

            const Project reopened(project.path());
            const SessionEntry entry = reopened.sessions().at(0);
            const Recording read = reopened.recording(entry.recording);
            QVERIFY(entry.adjustments == adjustments && reopened.notes() == notes &&
                    read.problems == recording.problems);
            QVERIFY(std::ranges::equal(read.participants, recording.participants,
                                       [](const auto& a, const auto& b) {
                                           return std::tie(a.name, a.speech, a.gaze, a.pose) ==
                                                  std::tie(b.name, b.speech, b.gaze, b.pose);
                                       }));
        }
    }

    void throughAModel() {
        const KeptFiles files;
        Run run = Project(files.project()).currentRun().value();
        PatternModel model = readModel(run.patterns->model);
        for (int round = 0; round < 10; ++round) {
            std::ranges::generate(std::get<NetworkModel>(model.learnt).weights,
                                  [&] { return static_cast<float>(number()); });
            run.patterns->model = writeModel(model);
            for (int cluster = 0; cluster < model.names.size(); ++cluster) {
                run.namePattern(cluster, model.names[cluster] = text());
            }
            run.settings.seed = m_random();
            run.settings.nearMetres = std::fmod(std::abs(number()), 100);
            saveModel(run, files.model());
            const SavedModel saved = loadModel(files.model());
            QCOMPARE(writeModel(readModel(saved.bytes)), writeModel(model));
            QCOMPARE(saved.settings, run.settings);
        }
    }

    void throughAPackAndThenATableOfLabels() {
        using namespace coding;
        for (int round = 0; round < 6; ++round) {
            CodingStudy study;
            CodingStudy twin;
            const QString coder = "simulated " + text().simplified();
            Store(*study.project).addCode({.name = text().simplified(), .isOffered = true});
            drawSample(*study.project, &study.run, {.size = 30, .seed = m_random()});
            writePack(*study.project, study.codingData(), coder, study.path("pack"));
            const auto task = taskInPack(study.path("pack"));
            for (std::size_t window = 0; window < task->answers().size(); ++window) {
                task->record(window,
                             Answer{task->codebook()[m_random() % task->codebook().size()].id, text()});
            }
            mergePack(*study.project, study.codingData(), study.path("pack"), OnConflict::KeepStored);
            QVERIFY(taskInProject(study.project, study.codingData(), coder)->answers() == task->answers());

            const QByteArray table = csvOf(*study.project, "labels");
            QCOMPARE(study.importFile(table).known, 30);
            QVERIFY(taskInProject(study.project, study.codingData(), coder)->answers() == task->answers());
            twin.importFile(table);
            QCOMPARE(csvOf(*twin.project, "labels"), table);
        }
    }

    void throughTheNumbersOfATable() {
        for (int round = 0; round < 2000; ++round) {
            const double value = number();
            const Time time(m_random() >> (14 + m_random() % 50));
            QBuffer buffer;
            buffer.open(QIODevice::WriteOnly);
            CsvWriter csv(buffer);
            csv.row(value, static_cast<float>(value), time, unknown);
            csv.flush();
            const QByteArrayList cells = buffer.data().split(',');
            QVERIFY(std::abs(cells[0].toDouble() - value) <= 1e-10 * std::abs(value));
            QVERIFY(cells[1].toFloat() == static_cast<float>(value) &&
                    fromSeconds(cells[2].toDouble()) == time);
            QCOMPARE(cells[3], "\n");
        }
    }
};

MURMR_TEST(RoundTripTest)

} // namespace murmr::test

#include "round_trip_test.moc"
