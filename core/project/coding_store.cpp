#include "core/project/coding_store.h"

#include "core/project/database.h"

#include <QUuid>

namespace murmr::coding {
namespace {

QString newToken() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

void readCodes(const Database& database, Records& records) {
    std::map<QString, std::size_t> placeByName;
    std::map<CodeId, std::size_t> placeById;
    for (Query rows = database.select("SELECT id, name, description, is_offered FROM code ORDER BY id");
         rows.next();) {
        const Code code{CodeId{rows.integer()}, rows.text(), rows.text(), rows.flag()};
        const auto [place, isNew] = placeByName.try_emplace(code.name.toCaseFolded(), records.codes.size());
        Code& standIn = isNew ? records.codes.emplace_back(code) : records.codes[place->second];
        standIn.isOffered = standIn.isOffered || code.isOffered;
        records.standIns[code.id] = standIn.id;
        placeById[code.id] = place->second;
    }
    for (Query rows = database.select("SELECT code, name FROM former_code_name"); rows.next();) {
        const auto place = placeById.find(CodeId{rows.integer()});
        expectIntact(place != placeById.end());
        records.codes[place->second].formerNames << rows.text();
    }
    expectIntact(records.standIns.contains(noneOfThese) && records.standIns.contains(cannotTell));
}

CodeId nextCode(Query& row, const Records& records) {
    const auto found = records.standIns.find(CodeId{row.integer()});
    expectIntact(found != records.standIns.end());
    return found->second;
}

WindowId nextWindow(Query& row, const Records& records) {
    const WindowId id{row.integer()};
    expectIntact(records.windows.contains(id));
    return id;
}

void readSampleParts(const Database& database, const Records& records, Sample& sample) {
    for (Query rows = database.select(
             "SELECT code, window_count FROM sample_pattern WHERE sample = ? ORDER BY cluster", sample.id);
         rows.next();) {
        sample.patterns.push_back({nextCode(rows, records), rows.integer()});
    }
    for (Query rows =
             database.select("SELECT cluster, coded_window FROM sample_window WHERE sample = ?", sample.id);
         rows.next();) {
        const std::int64_t cluster = rows.integer();
        expectIntact(cluster >= 0 && cluster < std::ssize(sample.patterns));
        sample.clusters[nextWindow(rows, records)] = static_cast<int>(cluster);
    }
    for (Query rows = database.select("SELECT coder, windows FROM sample_share WHERE sample = ?", sample.id);
         rows.next();) {
        std::set<WindowId>& share = sample.shares[rows.text()];
        for (const WindowId window : rows.array<WindowId>()) {
            expectIntact(sample.clusters.contains(window));
            share.insert(window);
        }
    }
}

} // namespace

Records Store::read(const Project& project) {
    Database& database = *project.m_database;
    return database.read([&] {
        Records records;
        readCodes(database, records);
        for (Query rows = database.select("SELECT id, folder_name, a, b, person, file, own_start, "
                                          "shared_start, length, token FROM coded_window");
             rows.next();) {
            const WindowId id{rows.integer()};
            records.windows[id] =
                Window{Place{rows.text(), rows.text(), rows.text()},
                       Anchor{rows.text(), rows.text(), rows.time(), rows.time()}, rows.time(), rows.text()};
            expectIntact(records.windows[id].length > 0s &&
                         records.windows[id].length <= longestSession + 1s);
        }
        for (Query rows = database.select("SELECT coder, coded_window, code, comment FROM label");
             rows.next();) {
            Answers& answers = records.labels[rows.text()];
            const WindowId window = nextWindow(rows, records);
            answers[window] = Answer{nextCode(rows, records), rows.text()};
        }
        for (Query rows = database.select("SELECT id, run, seed, percent_twice FROM sample ORDER BY id");
             rows.next();) {
            Sample sample{SampleId{rows.integer()}, RunId{rows.integer()}};
            if (!rows.skipNull()) {
                sample.seed = static_cast<std::uint64_t>(rows.integer());
            }
            sample.percentTwice = static_cast<int>(rows.integer());
            expectIntact(sample.percentTwice >= 0 && sample.percentTwice <= 100);
            readSampleParts(database, records, sample);
            records.samples.push_back(std::move(sample));
        }
        for (Query rows = database.select("SELECT token, coder FROM pack"); rows.next();) {
            const QString token = rows.text();
            records.packs[token] = rows.text();
        }
        return records;
    });
}

WindowId Store::addWindow(const Window& window) {
    WindowId id{};
    m_project.transaction([&] {
        const Place& place = window.place;
        const Anchor& start = window.start;
        Query row = m_database.select("INSERT INTO coded_window VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?) "
                                      "ON CONFLICT DO UPDATE SET length = length RETURNING id",
                                      place.folder, place.a, place.b, start.person, start.file, start.own,
                                      start.shared, window.length, newToken());
        expectIntact(row.next());
        id = WindowId{row.integer()};
    });
    return id;
}

CodeId Store::addCode(const Code& code) {
    CodeId id{};
    m_project.transaction([&] {
        id = CodeId{m_database.execute("INSERT INTO code VALUES (NULL, ?, ?, ?)", code.name, code.description,
                                       code.isOffered)};
    });
    return id;
}

void Store::changeCode(const Code& code) {
    m_project.transaction([&] {
        m_database.execute("UPDATE code SET name = ?, description = ?, is_offered = ? WHERE id = ?",
                           code.name, code.description, code.isOffered, code.id);
    });
}

CodeId Store::codeOfPattern(const Run& run, int cluster) {
    CodeId id{};
    m_project.transaction([&] {
        const QString& name = run.patterns->clusters.at(cluster).name;
        Query known = m_database.select("SELECT code, 0 FROM pattern_code WHERE run = ?1 AND cluster = ?2 "
                                        "UNION SELECT id, 1 FROM code WHERE name = ?3 "
                                        "UNION SELECT id, 2 FROM code JOIN former_code_name former ON "
                                        "former.code = id WHERE former.name = ?3 "
                                        "AND code.name NOT IN (SELECT iif(given_name = '', name, given_name) "
                                        "FROM run_cluster WHERE run = ?1) "
                                        "ORDER BY 2, 1",
                                        run.id, cluster, name);
        id = known.next() ? CodeId{known.integer()} : addCode({.name = name});
        m_database.execute("INSERT OR IGNORE INTO pattern_code VALUES (?, ?, ?)", run.id, cluster, id);
    });
    return id;
}

SampleId Store::putSample(const Sample& sample) {
    SampleId id = sample.id;
    m_project.transaction([&] {
        if (id == SampleId{}) {
            id = SampleId{
                m_database.execute("INSERT INTO sample VALUES (NULL, ?, ?, 0)", sample.run, sample.seed)};
            for (int cluster = 0; const SampledPattern& pattern : sample.patterns) {
                m_database.execute("INSERT INTO sample_pattern VALUES (?, ?, ?, ?)", id, cluster++,
                                   pattern.code, pattern.windowCount);
            }
        }
        m_database.execute("UPDATE sample SET percent_twice = ? WHERE id = ?", sample.percentTwice, id);
        for (const auto& [window, cluster] : sample.clusters) {
            m_database.execute("INSERT OR IGNORE INTO sample_window VALUES (?, ?, ?)", id, window, cluster);
        }
        m_database.execute("DELETE FROM sample_share WHERE sample = ?", id);
        for (const auto& [coder, share] : sample.shares) {
            const std::vector<WindowId> windows(share.begin(), share.end());
            m_database.execute("INSERT INTO sample_share VALUES (?, ?, ?)", id, coder, windows);
        }
    });
    return id;
}

void Store::setLabel(const QString& coder, WindowId window, const std::optional<Answer>& answer) {
    m_project.transaction([&] {
        if (answer) {
            m_database.execute("INSERT OR REPLACE INTO label VALUES (?, ?, ?, ?)", coder, window,
                               answer->code, answer->comment);
        } else {
            m_database.execute("DELETE FROM label WHERE coder = ? AND coded_window = ?", coder, window);
        }
    });
}

QString Store::addPack(const QString& coder) {
    QString token = newToken();
    m_project.transaction([&] { m_database.execute("INSERT INTO pack VALUES (?, ?)", token, coder); });
    return token;
}

} // namespace murmr::coding
