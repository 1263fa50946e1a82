#include "tests/core/import/scratch_session.h"
#include "tests/support/runner.h"

#include <QLocale>
#include <QRandomGenerator>

namespace murmr::test {

/// Random streams, written in each format, come back as they were.
class RoundTripTest : public QObject {
    Q_OBJECT

    static QString seconds(Time time) { return QString::number(toSeconds(time), 'f', 4); }

    /// A line for each interval.
    static QByteArray linesOf(const Spans& spans, const QString& pattern) {
        return tableOf("", static_cast<int>(spans.size()), [&](qint64 row) {
            const Interval span = spans[row];
            return QString(pattern)
                .replace("{row}", QString::number(row))
                .replace("{start}", seconds(span.start))
                .replace("{end}", seconds(span.end))
                .replace("{length}", seconds(span.length()))
                .replace("{start ms}", QString::number(span.start / 1ms))
                .replace("{end ms}", QString::number(span.end / 1ms));
        });
    }

    static std::map<QString, QByteArray> speechFiles(const Spans& spans) {
        return {
            {"A/speech.csv", "start,end\n" + linesOf(spans, "{start},{end}")},
            {"A/speech.tsv", "Duration\tStart\n" + linesOf(spans, "{length}\t{start}").replace('.', ',')},
            {"A/speech_ms.csv", "start_ms;end_ms\n" + linesOf(spans, "{start ms};{end ms}")},
            {"A/speech.txt", linesOf(spans, "{start}\t{end}\tword")},
            {"all.rttm", linesOf(spans, "SPEAKER g 1 {start} {length} <NA> <NA> A <NA> <NA>")},
            {"A/speech.TextGrid", R"("ooTextFile" "TextGrid" 0 1 1 "IntervalTier" "A" 0 1 )" +
                                      QByteArray::number(std::ssize(spans)) +
                                      linesOf(spans, R"( {start} {end} "word")")},
            {"A/speech.eaf",
             "<ANNOTATION_DOCUMENT>" +
                 linesOf(
                     spans,
                     R"(<TIME_SLOT TIME_SLOT_ID="s{row}" TIME_VALUE="{start ms}"/><TIME_SLOT TIME_SLOT_ID="e{row}" TIME_VALUE="{end ms}"/>)") +
                 R"(<TIER TIER_ID="A">)" +
                 linesOf(spans,
                         R"(<ALIGNABLE_ANNOTATION TIME_SLOT_REF1="s{row}" TIME_SLOT_REF2="e{row}"/>)") +
                 "</TIER></ANNOTATION_DOCUMENT>"}};
    }

    static QByteArray poseRows(const PoseStream& pose, qint64 first, qint64 end) {
        return tableOf("time_us,x,y,z", static_cast<int>(end - first), [&](qint64 row) {
            QString text = QString::number(pose.times[first + row].count());
            for (const double part : pose.positions[first + row]) {
                text += ',' + QString::number(part, 'g', QLocale::FloatingPointShortest);
            }
            return text;
        });
    }

private Q_SLOTS:
    void keepsSpeechInEveryFormat() {
        QRandomGenerator random(1);
        for (int round = 0; round < 25; ++round) {
            Spans spans(random.bounded(1, 40));
            for (Time start{}; Interval & span : spans) {
                start += 1ms * random.bounded(5000);
                span = {start, start + 1ms * random.bounded(1, 4000)};
            }
            for (const auto& [name, content] : speechFiles(spans)) {
                const Participant person = ScratchSession{{name, content}}.first();
                QVERIFY2(person.speech && person.speech->segments == IntervalSet(spans),
                         qPrintable(name + '\n' + content));
            }
        }
    }

    void keepsAPoseHoweverItIsSplitIntoFiles() {
        QRandomGenerator random(2);
        for (int round = 0; round < 20; ++round) {
            PoseStream pose;
            for (Time time = 1'700'000'000s * random.bounded(2); pose.times.size() < 300;) {
                pose.times.push_back(time += 1us * random.bounded(1000, 30'000));
                pose.positions.push_back(
                    {random.bounded(9.0) - 4, random.bounded(2.0), random.bounded(1e-4)});
            }
            const ScratchSession session;
            for (qint64 first = 0, end = 0; first < 300; first = end) {
                end = std::min<qint64>(first + random.bounded(1, 100), 300);
                session.write(QString("A/pose_%1.csv").arg(random.generate()), poseRows(pose, first, end));
            }
            QVERIFY(session.first().pose == pose);
        }
    }
};

MURMR_TEST(RoundTripTest)

} // namespace murmr::test

#include "round_trip_test.moc"
