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

void writeProblems(Database& database, ProblemOwner owner, const Problems& problems) {
    for (const Problem& problem : problems) {
        database.execute("INSERT INTO note VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", owner.recording,
                         owner.run, problem.what.english(), translationsOf(problem.what),
                         problem.remedy.english(), translationsOf(problem.remedy),
                         database.relativePath(problem.file), problem.line, problem.session,
                         problem.participant);
    }
}

Problems readProblems(const Database& database, ProblemOwner owner) {
    Problems problems;
    Query rows =
        database.select("SELECT what, what_translated, remedy, remedy_translated, file, line, session, "
                        "participant FROM note WHERE recording IS ? AND run IS ? ORDER BY id",
                        owner.recording, owner.run);
    while (rows.next()) {
        problems.push_back({readPhrase(rows), readPhrase(rows), database.absolutePath(rows.text()),
                            rows.integer(), rows.text(), rows.text()});
    }
    return problems;
}

} // namespace murmr
