#include "core/project/stores.h"

namespace murmr {

void writeNotes(Database& database, NoteOwner owner, const Notes& notes) {
    for (const Note& note : notes) {
        database.execute("INSERT INTO note VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", owner.recording, owner.run,
                         note.what, note.remedy, database.relativePath(note.file), note.line, note.session,
                         note.participant);
    }
}

Notes readNotes(const Database& database, NoteOwner owner) {
    Notes notes;
    Query rows = database.select("SELECT what, remedy, file, line, session, participant FROM note "
                                 "WHERE recording IS ? AND run IS ? ORDER BY id",
                                 owner.recording, owner.run);
    while (rows.next()) {
        notes.push_back({rows.text(), rows.text(), database.absolutePath(rows.text()), rows.integer(),
                         rows.text(), rows.text()});
    }
    return notes;
}

} // namespace murmr
