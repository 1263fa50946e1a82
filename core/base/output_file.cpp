#include "core/base/output_file.h"

#include "core/base/problem.h"
#include "core/base/text.h"

#include <QFileInfo>
#include <QSaveFile>

namespace murmr {
namespace {

void requireWritten(bool isWritten, const QIODevice& device) {
    if (!isWritten) {
        const auto* file = qobject_cast<const QFileDevice*>(&device);
        throw InputError(
            {Text::tr("Writing failed: %1.").arg(device.errorString()),
             Text::tr("Check that the folder exists and has room, and that you may write there."),
             file != nullptr ? file->fileName() : QString()});
    }
}

} // namespace

void writeBytes(QIODevice& device, QByteArrayView bytes) {
    requireWritten(device.write(bytes.data(), bytes.size()) == bytes.size(), device);
}

void writeWholeFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    // A pipe or a device is written to, and must not be replaced.
    if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        QFile device(path);
        requireWritten(device.open(QIODevice::WriteOnly | QIODevice::Unbuffered), device);
        write(device);
        return;
    }
    QSaveFile file(path);
    requireWritten(file.open(QIODevice::WriteOnly), file);
    write(file);
    // In Qt 6.4, commit() overlooks that its last bytes did not fit.
    requireWritten(file.flush() && file.commit(), file);
}

} // namespace murmr
