#include "core/import/formats/xdf.h"

#include "core/base/text.h"
#include "core/import/formats/xdf_stream_reader.h"
#include "core/import/formats/xdf_values.h"
#include "core/import/limits.h"

namespace murmr {
namespace {

enum class XdfTag : quint16 { StreamHeader = 2, Samples = 3, ClockOffset = 4 };

} // namespace

std::vector<XdfStream> readXdf(const QString& path, Problems& problems, const Job& job) {
    const auto input = openInput(path, largestXdf);
    const auto refuse = [&](const Phrase& what) {
        throw InputError({what, Text::phrase("Export the streams of speech, gaze and pose as CSV."), path});
    };
    if (input->read(4) != "XDF:") {
        refuse(Text::phrase("This is not an XDF file."));
    }
    QDataStream file(input.get());
    file.setByteOrder(QDataStream::LittleEndian);
    std::map<quint32, XdfStreamReader> readers;
    std::int64_t room = largestXdf;
    while (!file.atEnd()) {
        job.checkpoint();
        QDataStream chunk(input->read(takeLength(file)));
        chunk.setByteOrder(QDataStream::LittleEndian);
        if (file.status() != QDataStream::Ok) {
            problems.push_back(
                {Text::phrase("The file is cut off or damaged; everything before that was kept."),
                 Text::phrase("Check that it was copied whole."), path});
            break;
        }
        const auto tag = static_cast<XdfTag>(takeValue<quint16>(chunk));
        const auto id = takeValue<quint32>(chunk);
        const auto reader = readers.find(id);
        if (tag == XdfTag::StreamHeader) {
            readers.try_emplace(id, *chunk.device(), path);
        } else if (tag == XdfTag::Samples && reader != readers.end()) {
            reader->second.readSamples(chunk, room);
        } else if (tag == XdfTag::ClockOffset && reader != readers.end()) {
            reader->second.readClockOffset(chunk, room);
        }
        if (chunk.status() != QDataStream::Ok) {
            refuse(Text::phrase("The chunk that ends at byte %1 is damaged.").arg(input->pos()));
        }
        if (readers.size() > mostSpeakers || room < 0) {
            refuse(Text::phrase(
                       "The file has more than the limit of %1 streams, or of %2 MB of samples as text.")
                       .arg(mostSpeakers)
                       .arg(largestXdf / mebibyte));
        }
    }
    std::vector<XdfStream> streams;
    streams.reserve(readers.size());
    for (auto& [id, reader] : readers) {
        streams.push_back(reader.take());
    }
    return streams;
}

} // namespace murmr
