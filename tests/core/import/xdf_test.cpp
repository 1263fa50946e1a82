#include "core/import/formats/xdf.h"
#include "core/import/table_preview.h"
#include "tests/core/import/scratch_session.h"
#include "tests/support/runner.h"

#include <bit>
#include <random>

namespace murmr::test {

class XdfTest : public QObject {
    Q_OBJECT

    template <typename Value>
    static QByteArray bytesOf(Value value) {
        const auto bytes = std::bit_cast<std::array<char, sizeof(Value)>>(value);
        return {bytes.data(), sizeof(Value)};
    }

    static QByteArray chunk(quint16 tag, quint32 stream, const QByteArray& content) {
        return '\4' + bytesOf(static_cast<quint32>(content.size() + 6)) + bytesOf(tag) + bytesOf(stream) +
               content;
    }

    /// Two samples at 10 Hz, of which only the first is stamped, on a clock that is 2 s behind.
    static QByteArray positions(quint32 id, const QByteArray& name, const QByteArray& prefix) {
        QByteArray header =
            "<info><name>" + name +
            "</name><type>MoCap</type><channel_count>3</channel_count>"
            "<nominal_srate>10</nominal_srate><channel_format>float32</channel_format><desc><channels>";
        for (const char axis : {'X', 'Y', 'Z'}) {
            header += "<channel><label>" + prefix + axis + "</label><unit>cm</unit></channel>";
        }
        const QByteArray values = bytesOf(10.F) + bytesOf(160.F) + bytesOf(static_cast<float>(id));
        return chunk(2, id, header + "</channels></desc></info>") +
               chunk(3, id, QByteArray("\1\2\10") + bytesOf(5.0) + values + '\0' + values) +
               chunk(4, id, bytesOf(5.0) + bytesOf(2.0));
    }

    static QByteArray gazeMarkers() {
        return chunk(2, 9,
                     "<info><name>Ann_gaze</name><channel_count>1</channel_count><channel_format>string</"
                     "channel_format></info>") +
               chunk(3, 9, QByteArray("\1\2\10") + bytesOf(7.0) + "\1\4a,\"b\10" + bytesOf(7.1) + "\1\1c");
    }

    static std::vector<QByteArrayList> sampleRows(const QString& name) {
        Notes notes;
        std::vector<QByteArrayList> rows;
        for (const XdfStream& stream : readXdf(sharedPath("data/formats/xdf/" + name), notes, Job())) {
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
        QVERIFY(
            session.refusal().what.contains("no speech, gaze or pose, and were passed over: “SendDataC”"));
    }

    void givesStreamsToPeopleByTheirNames() {
        const Recording recording = ScratchSession{
            {"lab.xdf",
             "XDF:" + positions(1, "AnnHead", "Pos") + positions(2, "Ben_head", "Pos") +
                 gazeMarkers()}}.read();
        QCOMPARE(namesIn(recording), (QStringList{"Ann", "Ben"}));
        QCOMPARE(recording.participants[1].pose->times, (std::vector<Time>{7s, 7100ms}));
        QVERIFY(isNear(recording.participants[1].pose->positions[1], {0.1, 1.6, 0.02}));
        QCOMPARE(recording.participants[0].gaze->objects,
                 (std::vector<ObjectGaze>{{"a,\"b", IntervalSet({{7s, 7100ms}})}}));
    }

    void mapsAnUnknownStreamAsATable() {
        ScratchSession session{
            {"A/lab.xdf", "XDF:" + gazeMarkers() + positions(10, "Rig", "CameraLocation")}};
        session.addProfile(previewTable(session.question<UnmappedTable>()->file()).suggestion);
        QVERIFY(isNear(session.first().pose->positions[0], {0.1, 1.6, 0.1}));
    }

    void keepsWhatIsBeforeACut() {
        const QByteArray first = "XDF:" + positions(1, "head", "Pos");
        const QByteArray more = gazeMarkers();
        for (qsizetype length = 1; length < more.size(); length += 7) {
            const Recording recording = ScratchSession{{"A/lab.xdf", first + more.first(length)}}.read();
            QCOMPARE(recording.participants.at(0).pose->times.size(), 2U);
            QVERIFY(!recording.notes.empty());
        }
    }

    void readsOrRefusesDamagedFiles() {
        std::mt19937 random(1);
        int refused = 0;
        for (int round = 0; round < 300; ++round) {
            QByteArray bytes = "XDF:" + positions(1, "head", "Pos") + gazeMarkers();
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
