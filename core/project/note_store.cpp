#include "core/project/stores.h"

#include <QJsonObject>

namespace murmr {
namespace {

QJsonObject translationsOf(const Phrase& phrase) {
    QJsonObject texts;
    for (const auto& [code, text] : phrase.translations().asKeyValueRange()) {
        texts[code] = text;
    }
    return texts;
}

Phrase readPhrase(Query& row) {
    const QString english = row.text();
    const QJsonObject texts = row.json();
    Phrase::Translations translations;
    for (const QString& code : texts.keys()) {
        translations[code] = texts[code].toString(english);
    }
    return {english, translations};
}

} // namespace

void writeNotes(Database& database, NoteOwner owner, const Notes& notes) {
    for (const Note& note : notes) {
        database.execute("INSERT INTO note VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", owner.recording,
                         owner.run, note.what.english(), translationsOf(note.what), note.remedy.english(),
                         translationsOf(note.remedy), database.relativePath(note.file), note.line,
                         note.session, note.participant);
    }
}

Notes readNotes(const Database& database, NoteOwner owner) {
    Notes notes;
    Query rows =
        database.select("SELECT what, what_translated, remedy, remedy_translated, file, line, session, "
                        "participant FROM note WHERE recording IS ? AND run IS ? ORDER BY id",
                        owner.recording, owner.run);
    while (rows.next()) {
        notes.push_back({readPhrase(rows), readPhrase(rows), database.absolutePath(rows.text()),
                         rows.integer(), rows.text(), rows.text()});
    }
    return notes;
}

} // namespace murmr
