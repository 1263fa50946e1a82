#include "core/coding/task.h"

#include "core/base/output_file.h"
#include "core/base/text.h"
#include "core/coding/sampling.h"
#include "core/project/coding_store.h"
#include "core/project/pack_file.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <deque>

namespace murmr::coding {
namespace {

class ProjectTask : public Task {
public:
    ProjectTask(std::shared_ptr<Project> project, const CodingData& codingData, QString coder,
                std::vector<WindowId> windows)
        : Task(codingData.codebook(), answersTo(codingData, coder, windows)), m_project(std::move(project)),
          m_coder(std::move(coder)), m_windows(std::move(windows)) {
        for (const WindowId window : m_windows) {
            m_footage.push_back(codingData.footageOf(window));
        }
    }

    Footage footage(std::size_t window) override { return m_footage.at(window); }

private:
    static std::vector<std::optional<Answer>> answersTo(const CodingData& codingData, const QString& coder,
                                                        const std::vector<WindowId>& windows) {
        std::vector<std::optional<Answer>> given;
        for (const WindowId window : windows) {
            const Answer* answer = codingData.answerOf(coder, window);
            given.push_back(answer != nullptr ? std::optional(*answer) : std::nullopt);
        }
        return given;
    }

    void write(std::size_t window, const std::optional<Answer>& answer) override {
        Store(*m_project).setLabel(m_coder, m_windows.at(window), answer);
    }

    std::shared_ptr<Project> m_project;
    QString m_coder;
    std::vector<WindowId> m_windows;
    std::vector<Footage> m_footage;
};

class PackTask : public Task {
public:
    PackTask(std::unique_ptr<PackFile> file, const PackContents& contents)
        : Task(contents.codes, answersIn(contents)), m_file(std::move(file)), m_windows(contents.windows) {}

    Footage footage(std::size_t window) override {
        if (!m_folder.isValid()) {
            throw InputError(
                {Text::tr("There is no place to unpack the clips: %1.").arg(m_folder.errorString()),
                 Text::tr("Free some space, and try again.")});
        }
        const PackedWindow& packed = m_windows.at(window);
        Footage unpacked{{0s, packed.length}};
        for (int person = 0; person < 2; ++person) {
            if (const Clip clip = m_file->clip(packed.token, person); !clip.bytes.isEmpty()) {
                unpacked.media.at(person) = {{unpack(clip), packed.length, clip.hasPicture, clip.hasSound}};
            }
        }
        return unpacked;
    }

private:
    /// Those of the window on show, the next one, and the two before.
    static constexpr std::size_t clipsKept = 8;

    static std::vector<std::optional<Answer>> answersIn(const PackContents& contents) {
        std::vector<std::optional<Answer>> given;
        std::ranges::transform(contents.windows, std::back_inserter(given), &PackedWindow::answer);
        return given;
    }

    /// Names the file by a counter, so that the pack's contents cannot influence the path.
    QString unpack(const Clip& clip) {
        QFile file(m_folder.filePath(QString("%1.mp4").arg(++m_clipCount)));
        file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
        writeBytes(file, clip.bytes);
        m_unpacked.push_back(file.fileName());
        if (m_unpacked.size() > clipsKept) {
            QFile::remove(m_unpacked.front());
            m_unpacked.pop_front();
        }
        return file.fileName();
    }

    void write(std::size_t window, const std::optional<Answer>& answer) override {
        m_file->setAnswer(m_windows.at(window).token, answer);
    }

    std::unique_ptr<PackFile> m_file;
    std::vector<PackedWindow> m_windows;
    QTemporaryDir m_folder;
    std::deque<QString> m_unpacked;
    int m_clipCount = 0;
};

} // namespace

std::vector<WindowId> windowsToCode(const CodingData& codingData, const QString& coder) {
    if (const QString objection = objectionToCoder(coder); !objection.isEmpty()) {
        throw InputError({objection, Text::tr("Choose another name.")});
    }
    std::vector<WindowId> windows = windowsFor(codingData, coder);
    if (windows.empty()) {
        throw InputError({Text::tr("There are no windows for “%1” to code.").arg(coder),
                          Text::tr("Draw a sample that has some for every coder.")});
    }
    for (const WindowId window : windows) {
        for (const std::vector<MediaFile>& files : codingData.footageOf(window).media) {
            const auto missing = std::ranges::find_if(
                files, [](const MediaFile& file) { return !QFileInfo::exists(file.path); });
            if (missing != files.end()) {
                throw InputError({Text::tr("The sample needs this file, which is missing."),
                                  Text::tr("Put it back, or locate it from its video in Explore."),
                                  missing->path});
            }
        }
    }
    return windows;
}

std::unique_ptr<Task> taskInProject(std::shared_ptr<Project> project, const CodingData& codingData,
                                    const QString& coder) {
    return std::make_unique<ProjectTask>(std::move(project), codingData, coder,
                                         windowsToCode(codingData, coder));
}

std::unique_ptr<Task> taskInPack(const QString& path) {
    auto file = std::make_unique<PackFile>(path);
    const PackContents contents = file->contents();
    return std::make_unique<PackTask>(std::move(file), contents);
}

} // namespace murmr::coding
