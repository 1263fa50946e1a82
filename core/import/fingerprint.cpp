#include "core/base/parallel.h"
#include "core/import/import.h"
#include "core/import/limits.h"
#include "core/import/session/session_folder.h"
#include "core/import/text/text_lines.h"

#include <QCryptographicHash>
#include <QDir>
#include <xxhash.h>

#include <algorithm>
#include <limits>

namespace murmr {
namespace {

constexpr qint64 hashedBlockSize = 256 * 1024;
constexpr qint64 mostHashedMediaBlocks = 64 * mebibyte / hashedBlockSize;

/// The size above which the import refuses a file, so that it is not worth hashing. Text has no limit here,
/// because the import may pass it over instead.
qint64 largestOfKind(FileKind kind) {
    switch (kind) {
    case FileKind::Table:
        return largestTable;
    case FileKind::Rttm:
    case FileKind::Elan:
    case FileKind::TextGrid:
        return largestAnnotation;
    case FileKind::Xdf:
        return largestXdf;
    case FileKind::SessionJson:
        return largestJson;
    default:
        return std::numeric_limits<qint64>::max();
    }
}

/// The file's size, and a hash of each block that is read.
QByteArray digestOf(const SessionFile& file, const Job& job) {
    const bool isMedia = file.kind == FileKind::Media;
    const auto input = openInput(file.path, largestOfKind(file.kind));
    const qint64 blocks = (input->size() + hashedBlockSize - 1) / hashedBlockSize;
    const qint64 hashed = std::min(blocks, isMedia ? mostHashedMediaBlocks : largestTable / hashedBlockSize);
    QByteArray digest = QByteArray::number(input->size());
    QByteArray block(std::min(hashedBlockSize, input->size()), Qt::Uninitialized);
    for (qint64 index = 0; index < hashed; ++index) {
        job.checkpoint();
        input->seek(index * (blocks - 1) / std::max<qint64>(hashed - 1, 1) * hashedBlockSize);
        const qint64 size = std::max<qint64>(input->read(block.data(), block.size()), 0);
        digest += ' ' + QByteArray::number(static_cast<qulonglong>(XXH3_64bits(block.constData(), size)));
    }
    return digest;
}

} // namespace

QByteArray sessionFingerprint(const QString& folder, const Job& job) {
    const SessionFolder session = listSession(folder);
    std::vector<QByteArray> entries(session.files.size());
    parallelFor(entries.size(), job, [&](std::size_t index) {
        const SessionFile& file = session.files[index];
        // Some file systems decompose accented letters when files are copied to them.
        const QString name =
            QDir(session.path).relativeFilePath(file.path).normalized(QString::NormalizationForm_C);
        entries[index] = name.toUtf8() + '\0' + digestOf(file, job);
    });
    for (const QString& owner : session.owners) {
        entries.push_back(owner.toUtf8());
    }
    std::ranges::sort(entries);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QByteArray& entry : entries) {
        hash.addData(QByteArray(entry + '\n'));
    }
    return hash.result();
}

} // namespace murmr
