#include "core/import/formats/xdf.h"
#include "core/import/table_preview.h"
#include "tests/core/import/scratch_session.h"
#include "tests/core/import/xdf_bytes.h"
#include "tests/support/runner.h"

#include <random>

namespace murmr::test {

class XdfTest : public QObject {
    Q_OBJECT

    static std::vector<QByteArrayList> sampleRows(const QString& name) {
        Problems problems;
        std::vector<QByteArrayList> rows;
        for (const XdfStream& stream : readXdf(sharedPath("data/formats/xdf/" + name), problems, Job())) {
            rows.push_back(stream.table.bytes.value_or("").trimmed().split('\n').mid(1));
        }
        return rows;
    }

private Q_SLOTS:
    void readsTheReferenceFiles() {
        MURMR_NEED_SHARED();
        const std::vector<QByteArrayList> minimal = sampleRows("minimal.xdf");
        QCOMPARE(minimal.at(0).size(), 9);
        QCOMPARE(minimal[0].front(), "5.000000,192,255,238");
        QVERIFY(minimal[0].back().startsWith("5.800000,"));
        QCOMPARE(minimal.at(1).size(), 9);
        QCOMPARE(minimal[1].back(), "5.900000,\"LSL\"");

        std::vector<qsizetype> sizes;
        std::ranges::transform(sampleRows("empty_streams.xdf"), std::back_inserter(sizes),
                               &QByteArrayList::size);
        std::ranges::sort(sizes);
        QCOMPARE(sizes, (std::vector<qsizetype>{0, 0, 1, 10}));

        const ScratchSession session;
        session.copySample("xdf/minimal.xdf", "A/test.xdf");
        QVERIFY(session.refusal().what.text().contains(
            "no speech, gaze or pose, and were passed over: “SendDataC”"));
    }

    void givesStreamsToPeopleByTheirNames() {
        const Recording recording = ScratchSession{
            {"lab.xdf",
             "XDF:" + xdfPositions(1, "AnnHead", "Pos") + xdfPositions(2, "Ben_head", "Pos") +
                 xdfGazeMarkers()}}.read();
        QCOMPARE(namesIn(recording), (QStringList{"Ann", "Ben"}));
        QCOMPARE(recording.participants[1].pose->times, (std::vector<Time>{7s, 7100ms}));
        QVERIFY(isNear(recording.participants[1].pose->positions[1], {0.1, 1.6, 0.02}));
        QCOMPARE(recording.participants[0].gaze->objects,
                 (std::vector<ObjectGaze>{{"a,\"b", IntervalSet({{7s, 7100ms}})}}));
    }

    void mapsAnUnknownStreamAsATable() {
        ScratchSession session{
            {"A/lab.xdf", "XDF:" + xdfGazeMarkers() + xdfPositions(10, "Rig", "CameraLocation")}};
        session.addProfile(previewTable(session.question<UnmappedTable>()->file()).suggestion);
        QVERIFY(isNear(session.first().pose->positions[0], {0.1, 1.6, 0.1}));
    }

    void keepsWhatIsBeforeACut() {
        const QByteArray first = "XDF:" + xdfPositions(1, "head", "Pos");
        const QByteArray more = xdfGazeMarkers();
        for (qsizetype length = 1; length < more.size(); length += 7) {
            const Recording recording = ScratchSession{{"A/lab.xdf", first + more.first(length)}}.read();
            QCOMPARE(recording.participants.at(0).pose->times.size(), 2U);
            QVERIFY(!recording.problems.empty());
        }
    }

    void readsOrRefusesDamagedFiles() {
        std::mt19937 random(1);
        int refused = 0;
        for (int round = 0; round < 300; ++round) {
            QByteArray bytes = "XDF:" + xdfPositions(1, "head", "Pos") + xdfGazeMarkers();
            for (int change = 0; change < 3; ++change) {
                bytes[static_cast<qsizetype>(random() % bytes.size())] = static_cast<char>(random());
            }
            refused += ScratchSession{{"A/lab.xdf", bytes}}.refusal().what.isEmpty() ? 0 : 1;
        }
        QVERIFY(refused > 0 && refused < 300);
    }
};

MURMR_TEST(XdfTest)

} // namespace murmr::test

#include "xdf_test.moc"
