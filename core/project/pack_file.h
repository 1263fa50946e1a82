#pragma once

#include "core/project/coding_records.h"

#include <memory>

namespace murmr {
class Database;
}

namespace murmr::coding {

/// One person's picture and sound over a window, as the bytes of an MP4 file. Empty where they have neither.
struct Clip {
    bool hasPicture = false;
    bool hasSound = false;
    QByteArray bytes;
};

struct PackedWindow {
    QString token;
    Time length{};
    std::optional<Answer> answer;
};

struct PackContents {
    /// By which the project knows the pack and its coder.
    QString token;
    std::vector<Code> codes;
    /// In the coder's order.
    std::vector<PackedWindow> windows;
};

/// The SQLite file that a coder works in on another computer. It holds no file names, so it cannot point
/// outside itself. Every method throws InputError. Threads may share it, and take turns.
class PackFile {
public:
    explicit PackFile(const QString& path);
    /// Makes a new file.
    PackFile(const QString& path, const PackContents& contents);
    ~PackFile();
    PackFile(const PackFile&) = delete;
    PackFile& operator=(const PackFile&) = delete;

    /// By its first bytes, whatever its name.
    static bool isPack(const QString& path);

    PackContents contents() const;
    /// `person` is 0 or 1.
    Clip clip(const QString& window, int person) const;
    void addClip(const QString& window, int person, const Clip& clip);
    /// Is on disk when it returns.
    void setAnswer(const QString& window, const std::optional<Answer>& answer);

private:
    std::unique_ptr<Database> m_database;
};

} // namespace murmr::coding
