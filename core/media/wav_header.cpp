#include "core/media/wav_header.h"

#include <QtEndian>

#include <algorithm>
#include <optional>

namespace murmr {
namespace {

constexpr qint64 chunkHeaderSize = 8;
constexpr int mostChunksBeforeSound = 1000;

struct Chunk {
    QByteArray name;
    qint64 end = 0;

    /// Chunks start on even bytes.
    qint64 next() const { return end + end % 2; }
};

std::optional<Chunk> chunkAt(QIODevice& file, qint64 position) {
    const QByteArray header = file.seek(position) ? file.read(chunkHeaderSize) : QByteArray();
    const auto isPrintable = [](char letter) { return letter >= ' ' && letter <= '~'; };
    if (header.size() < chunkHeaderSize || !std::ranges::all_of(header.first(4), isPrintable)) {
        return std::nullopt;
    }
    return Chunk{header.first(4), position + chunkHeaderSize + qFromLittleEndian<quint32>(header.data() + 4)};
}

} // namespace

bool hasUnfinishedWavHeader(QIODevice& file) {
    constexpr qint64 firstChunk = 12;
    const QByteArray start = file.seek(0) ? file.read(firstChunk) : QByteArray();
    if (!start.startsWith("RIFF") || !start.endsWith("WAVE")) {
        return false;
    }
    std::optional<Chunk> chunk = chunkAt(file, firstChunk);
    for (int count = 1; chunk && chunk->name != "data"; ++count) {
        chunk = count < mostChunksBeforeSound ? chunkAt(file, chunk->next()) : std::nullopt;
    }
    if (!chunk) {
        return false;
    }
    if (chunk->end + chunkHeaderSize > file.size()) {
        return chunk->end > file.size();
    }
    // What follows the stated sound is either metadata or more sound.
    const std::optional<Chunk> following = chunkAt(file, chunk->next());
    return !following || following->end > file.size();
}

} // namespace murmr
