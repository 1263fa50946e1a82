#include "core/project/pack_file.h"

#include "core/project/database.h"

namespace murmr::coding {
namespace {

/// Each gets a button. A codebook is far smaller.
constexpr std::size_t mostPackedCodes = 1000;

} // namespace

PackFile::PackFile(const QString& path) {
    if (!isPack(path)) {
        throw InputError(concerning(path, packFormat().foreign));
    }
    m_database = std::make_unique<Database>(path, packFormat(), false);
    // Packs travel, and a coder should hear of damage before the work and not in the middle of it.
    m_database->inTransaction(Database::Access::Read, [&] {
        Query verdict = m_database->select("PRAGMA quick_check(1)");
        expectIntact(verdict.next() && verdict.text() == "ok");
    });
}

PackFile::PackFile(const QString& path, const PackContents& contents)
    : m_database(std::make_unique<Database>(path, packFormat(), true)) {
    m_database->inTransaction(Database::Access::Write, [&] {
        m_database->execute("INSERT INTO pack VALUES (?)", contents.token);
        for (const Code& code : contents.codes) {
            m_database->execute("INSERT INTO code VALUES (?, ?, ?)", code.id, code.name, code.description);
        }
        for (const PackedWindow& window : contents.windows) {
            m_database->execute("INSERT INTO coded_window VALUES (?, ?, NULL, NULL)", window.token,
                                window.length);
            setAnswer(window.token, window.answer);
        }
    });
}

PackFile::~PackFile() = default;

bool PackFile::isPack(const QString& path) {
    return applicationIdOf(path) == packFormat().applicationId;
}

PackContents PackFile::contents() const {
    return m_database->read([&] {
        Query head = m_database->select("SELECT token FROM pack");
        expectIntact(head.next());
        PackContents contents{head.text()};
        for (Query rows = m_database->select("SELECT id, name, description FROM code ORDER BY rowid");
             rows.next();) {
            contents.codes.push_back({CodeId{rows.integer()}, rows.text(), rows.text(), true});
            expectIntact(contents.codes.size() <= mostPackedCodes);
        }
        for (Query rows =
                 m_database->select("SELECT token, length, code, comment FROM coded_window ORDER BY rowid");
             rows.next();) {
            PackedWindow window{rows.text(), rows.time()};
            if (!rows.skipNull()) {
                window.answer = Answer{CodeId{rows.integer()}, rows.text()};
            }
            expectIntact(window.length > 0s && window.length <= longestSession);
            contents.windows.push_back(std::move(window));
        }
        expectIntact(!contents.codes.empty() && !contents.windows.empty());
        return contents;
    });
}

Clip PackFile::clip(const QString& window, int person) const {
    return m_database->read([&] {
        Query row = m_database->select(
            "SELECT has_picture, has_sound, mp4 FROM clip WHERE coded_window = ? AND person = ?", window,
            person);
        return row.next() ? Clip{row.flag(), row.flag(), row.bytes()} : Clip();
    });
}

void PackFile::addClip(const QString& window, int person, const Clip& clip) {
    m_database->inTransaction(Database::Access::Write, [&] {
        m_database->execute("INSERT INTO clip VALUES (?, ?, ?, ?, ?)", window, person, clip.hasPicture,
                            clip.hasSound, clip.bytes);
    });
}

void PackFile::setAnswer(const QString& window, const std::optional<Answer>& answer) {
    m_database->inTransaction(Database::Access::Write, [&] {
        Query row =
            m_database->select("UPDATE coded_window SET code = ?, comment = ? WHERE token = ? RETURNING 1",
                               answer ? std::optional(answer->code) : std::nullopt,
                               answer ? answer->comment : QString(), window);
        expectIntact(row.next());
    });
}

} // namespace murmr::coding
