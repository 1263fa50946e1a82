#include "core/coding/pack.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/coding/clip.h"
#include "core/coding/task.h"
#include "core/project/coding_store.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace murmr::coding {
namespace {

void fillPack(PackFile& pack, const CodingData& codingData, const std::vector<WindowId>& windows,
              const QTemporaryDir& scratch, const Job& job) {
    parallelFor(2 * windows.size(), job, [&](std::size_t i) {
        const Footage footage = codingData.footageOf(windows[i / 2]);
        const auto person = static_cast<int>(i % 2);
        const QString file = scratch.filePath(QString("%1.mp4").arg(i));
        const Clip clip = cutClip(footage.media.at(person), footage.span, file, job.silent());
        QFile::remove(file);
        if (!clip.bytes.isEmpty()) {
            pack.addClip(codingData.windows.at(windows[i / 2]).token, person, clip);
        }
    });
}

} // namespace

void writePack(Project& project, const CodingData& codingData, const QString& coder, const QString& path,
               const Job& job) {
    if (QFileInfo::exists(path)) {
        throw InputError({Text::tr("This file exists, and may hold someone's labels."),
                          Text::tr("Choose another name for the pack."), path});
    }
    const std::vector<WindowId> windows = windowsToCode(codingData, coder);
    const Problem unwritable{Text::tr("The pack cannot be written."),
                             Text::tr("Check that the folder exists, and that you may write there."), path};
    // Beside the pack, so that only a finished one gets its name.
    const QTemporaryDir scratch(QFileInfo(path).absoluteFilePath() + ".XXXXXX");
    if (!scratch.isValid()) {
        throw InputError(unwritable);
    }
    PackContents contents{Store(project).addPack(coder), codingData.codebook()};
    for (const WindowId window : windows) {
        const Answer* answer = codingData.answerOf(coder, window);
        contents.windows.push_back({codingData.windows.at(window).token, codingData.windows.at(window).length,
                                    answer != nullptr ? std::optional(*answer) : std::nullopt});
    }
    {
        PackFile pack(scratch.filePath("pack"), contents);
        fillPack(pack, codingData, windows, scratch, job);
    }
    if (!QFile::rename(scratch.filePath("pack"), path)) {
        throw InputError(unwritable);
    }
}

Intake mergePack(Project& project, const CodingData& codingData, const QString& path, OnConflict onConflict) {
    const PackContents contents = PackFile(path).contents();
    const Problem foreign{Text::tr("The pack is not one of this project's."),
                          Text::tr("Merge it into the project that wrote it."), path};
    if (!codingData.packs.contains(contents.token)) {
        throw InputError(foreign);
    }
    std::map<QString, WindowId> byToken;
    for (const auto& [id, window] : codingData.windows) {
        byToken[window.token] = id;
    }
    Intake intake;
    project.transaction([&] {
        Store store(project);
        // Someone may have labelled in the project since the coding data was read.
        const CodingData now{Store::read(project), codingData.frames};
        for (const auto& [token, length, answer] : contents.windows) {
            if (!byToken.contains(token) || (answer && !now.standIns.contains(answer->code))) {
                throw InputError(foreign);
            }
            if (answer) {
                takeLabel(intake, store, now, codingData.packs.at(contents.token), byToken[token],
                          {now.standIns.at(answer->code), answer->comment}, onConflict, {});
            }
        }
    });
    return intake;
}

} // namespace murmr::coding
