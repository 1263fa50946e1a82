#include "core/audio/waveform.h"
#include "core/media/media_writer.h"
#include "tests/support/runner.h"

#include <QTemporaryDir>

namespace murmr {

class WaveformTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesPeaksAtTheirTimes() {
        const QTemporaryDir folder;
        std::vector<float> samples(2 * 44'100);
        for (int sample = 44'100; sample < 66'150; ++sample) {
            samples[sample] = 0.5F * std::sin(0.05F * static_cast<float>(sample));
        }
        MediaWriter writer(folder.filePath("tone.wav"), {.sampleRate = 44'100});
        writer.addSound(samples);
        writer.finish();
        const std::vector<float> envelope = waveformEnvelope(folder.filePath("tone.wav"), Job());
        QCOMPARE(envelope.size(), 200);
        QVERIFY(envelope[98] == 0 && envelope[151] == 0);
        QVERIFY(std::abs(envelope[101] - 0.5F) < 0.01F && std::abs(envelope[148] - 0.5F) < 0.01F);
    }
};

MURMR_TEST(WaveformTest)

} // namespace murmr

#include "waveform_test.moc"
