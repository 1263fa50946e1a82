#include "tests/core/media/clips.h"

#include "core/media/media_writer.h"

#include <QPainter>
#include <QProcess>

namespace murmr::test {
namespace {

constexpr int stripes = 8;
constexpr QSize clipSize(128, 64);

QImage numberedImage(int number) {
    QImage image(clipSize, QImage::Format_RGB32);
    QPainter painter(&image);
    const int width = clipSize.width() / stripes;
    for (int bit = 0; bit < stripes; ++bit) {
        painter.fillRect(bit * width, 0, width, clipSize.height(),
                         (number >> bit) % 2 == 1 ? Qt::white : Qt::black);
    }
    return image;
}

} // namespace

bool runFfmpeg(const QStringList& arguments) {
    return QProcess::execute("ffmpeg", QStringList{"-nostdin", "-v", "error", "-y"} + arguments) == 0;
}

void writeNumberedVideo(const QString& path, const std::vector<Time>& times) {
    MediaWriter writer(path, {.pictureSize = clipSize});
    for (int number = 0; number + 1 < std::ssize(times); ++number) {
        writer.addFrame(numberedImage(number), {times[number], times[number + 1]});
    }
    writer.finish();
}

int numberShownIn(const QImage& image) {
    int number = 0;
    for (int bit = 0; bit < stripes; ++bit) {
        const QRgb pixel = image.pixel((2 * bit + 1) * image.width() / (2 * stripes), image.height() / 2);
        number += qGray(pixel) > 127 ? 1 << bit : 0;
    }
    return number;
}

void writeBeeps(const QString& path, int seconds) {
    constexpr int rate = 48'000;
    std::vector<float> second(rate);
    for (int sample = 0; sample < rate / 10; ++sample) {
        second[sample] = 0.5F * std::sin(0.13F * static_cast<float>(sample));
    }
    const bool isVideo = path.endsWith(".mp4");
    MediaWriter writer(path, {isVideo ? std::optional(clipSize) : std::nullopt, rate});
    for (int index = 0; index < seconds; ++index) {
        if (isVideo) {
            writer.addFrame(numberedImage(index), {atSecond(index), atSecond(index + 1)});
        }
        writer.addSound(second);
    }
    writer.finish();
}

} // namespace murmr::test
