#pragma once

namespace murmr {

// Format 1. Files must have these definitions to the letter, so any change is a migration in formats.cpp.
// Times are integer microseconds. A BLOB is a little-endian array of what its comment says.
inline constexpr const char* projectSchema = R"(
CREATE TABLE project (settings TEXT NOT NULL, current_run INTEGER, secret BLOB NOT NULL);
INSERT INTO project VALUES ('{}', NULL, randomblob(32));

-- What was read from a session's folder. It never changes, and stays while a session or a run needs it.
CREATE TABLE recording (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    folder TEXT NOT NULL,
    fingerprint BLOB NOT NULL
);
CREATE TABLE participant (
    id INTEGER PRIMARY KEY,
    recording INTEGER NOT NULL REFERENCES recording ON DELETE CASCADE,
    name TEXT NOT NULL,
    UNIQUE (recording, name)
);
CREATE TABLE speech (
    participant INTEGER PRIMARY KEY REFERENCES participant ON DELETE CASCADE,
    microphone INTEGER,       -- position in media
    segments BLOB NOT NULL,   -- int64 start, end
    heard BLOB                -- int64 start, end
);
CREATE TABLE gaze (
    participant INTEGER PRIMARY KEY REFERENCES participant ON DELETE CASCADE,
    is_sampled INTEGER NOT NULL,
    tracked BLOB NOT NULL     -- int64 start, end
);
CREATE TABLE gaze_object (
    participant INTEGER NOT NULL REFERENCES gaze ON DELETE CASCADE,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    spans BLOB NOT NULL,      -- int64 start, end
    PRIMARY KEY (participant, position)
);
CREATE TABLE rays (
    participant INTEGER PRIMARY KEY REFERENCES participant ON DELETE CASCADE,
    is_head_relative INTEGER NOT NULL,
    times BLOB NOT NULL,      -- int64
    origins BLOB NOT NULL,    -- float64 x, y, z
    directions BLOB NOT NULL  -- float64 x, y, z
);
CREATE TABLE pose (
    participant INTEGER PRIMARY KEY REFERENCES participant ON DELETE CASCADE,
    times BLOB NOT NULL,      -- int64
    positions BLOB NOT NULL,  -- float64 x, y, z
    rotations BLOB NOT NULL   -- float32 x, y, z, w
);
CREATE TABLE media (
    participant INTEGER NOT NULL REFERENCES participant ON DELETE CASCADE,
    position INTEGER NOT NULL,
    path TEXT NOT NULL,
    duration INTEGER NOT NULL,
    has_picture INTEGER NOT NULL,
    has_sound INTEGER NOT NULL,
    clock_offset INTEGER NOT NULL,
    drift_ppm REAL NOT NULL,
    clock_method INTEGER NOT NULL,  -- 0 none, 1 sound, 2 manual
    name TEXT NOT NULL,             -- at the import; relinking may change the one in path
    PRIMARY KEY (participant, position)
);
CREATE TABLE scene_object (
    recording INTEGER NOT NULL REFERENCES recording ON DELETE CASCADE,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    is_sphere INTEGER NOT NULL,
    placements BLOB NOT NULL, -- int64 time; float64 centre x, y, z, half size x, y, z; float32 x, y, z, w
    PRIMARY KEY (recording, position)
);
-- A streamed recording has these in place of the rows above. Each stream is its pieces, joined in order.
-- It grows until a run needs it, and then goes on as a copy.
CREATE TABLE live_piece (
    id INTEGER PRIMARY KEY,
    recording INTEGER NOT NULL REFERENCES recording ON DELETE CASCADE,
    stream INTEGER NOT NULL,  -- 0 person, 1 speech, 2 heard, 3 tracked gaze, 4 gaze on an object, 5 pose,
                              -- 6 rays, 7 head-relative rays, 8 box, 9 sphere
    owner TEXT NOT NULL,      -- a person; for a box or a sphere, its position
    object TEXT NOT NULL,
    items BLOB NOT NULL,      -- spans, times or placements, as above
    places BLOB NOT NULL,     -- positions or origins
    bearings BLOB NOT NULL    -- rotations or directions
);
CREATE INDEX live_piece_by_recording ON live_piece (recording);

CREATE TABLE session (
    folder_name TEXT PRIMARY KEY,
    recording INTEGER NOT NULL UNIQUE REFERENCES recording,
    adjustments TEXT NOT NULL -- as session.json
);

-- What the user wrote about a stretch of a session, on its shared clock.
CREATE TABLE memo (
    folder_name TEXT NOT NULL,
    start INTEGER NOT NULL,
    end INTEGER NOT NULL,
    text TEXT NOT NULL
);

CREATE TABLE run (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    created TEXT NOT NULL,
    program_version TEXT NOT NULL,
    settings TEXT NOT NULL    -- JSON, with the seed
);
CREATE TABLE run_input (
    id INTEGER PRIMARY KEY,
    run INTEGER NOT NULL REFERENCES run ON DELETE CASCADE,
    recording INTEGER NOT NULL REFERENCES recording,
    adjustments TEXT NOT NULL,
    UNIQUE (run, recording)
);
CREATE INDEX run_input_by_recording ON run_input (recording);
CREATE TABLE run_session (
    input INTEGER PRIMARY KEY REFERENCES run_input ON DELETE CASCADE,
    people TEXT NOT NULL,     -- JSON
    has_separate_origins INTEGER NOT NULL,
    uses_head_as_gaze INTEGER NOT NULL,
    origin INTEGER NOT NULL,
    spans BLOB NOT NULL       -- int64 start, end: the session, then its windows
);
CREATE TABLE run_channel (
    input INTEGER NOT NULL REFERENCES run_session ON DELETE CASCADE,
    channel TEXT NOT NULL,
    loading REAL,
    fusion_weight REAL,
    largest_share REAL,
    edges BLOB NOT NULL,      -- float64 weight, coverage; by span, source, target
    metrics BLOB NOT NULL,    -- float64 per span: five metrics, disconnected, then each centrality
    PRIMARY KEY (input, channel)
);
CREATE TABLE run_patterns (
    run INTEGER PRIMARY KEY REFERENCES run ON DELETE CASCADE,
    features TEXT NOT NULL,   -- with commas between
    latent_silhouette REAL,
    silhouette REAL,
    null_silhouette REAL,
    stability REAL,
    is_weak INTEGER NOT NULL,
    trained_windows INTEGER NOT NULL,
    evidence BLOB NOT NULL,   -- float64 k, inertia, silhouette, stability, confusion
    model BLOB NOT NULL,
    windows BLOB NOT NULL     -- int32 session, pair, window, cluster; float32 UMAP × 3, latent × 16, novelty
);
CREATE TABLE run_cluster (
    run INTEGER NOT NULL REFERENCES run_patterns ON DELETE CASCADE,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    given_name TEXT NOT NULL DEFAULT '',
    window_count INTEGER NOT NULL,
    profile BLOB NOT NULL,    -- float64 per feature
    PRIMARY KEY (run, number)
);

-- A stretch of a pair's time that was drawn or labelled. All names are those of folders and files.
CREATE TABLE coded_window (
    id INTEGER PRIMARY KEY,
    folder_name TEXT NOT NULL,
    a TEXT NOT NULL,
    b TEXT NOT NULL,
    person TEXT NOT NULL,
    file TEXT NOT NULL,       -- that person's media file, or empty for their tables
    own_start INTEGER NOT NULL,     -- on the clock of that file
    shared_start INTEGER NOT NULL,  -- as it was then
    length INTEGER NOT NULL,
    token TEXT NOT NULL,
    UNIQUE (folder_name, a, b, person, file, own_start, length)
);
CREATE TABLE code (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    description TEXT NOT NULL,
    is_offered INTEGER NOT NULL
);
INSERT INTO code VALUES (1, 'none of these', '', 1), (2, 'cannot tell', '', 1);
CREATE TABLE former_code_name (code INTEGER NOT NULL REFERENCES code, name TEXT NOT NULL);
CREATE TRIGGER code_remembers_name AFTER UPDATE OF name ON code WHEN OLD.name != NEW.name BEGIN
    INSERT INTO former_code_name VALUES (OLD.id, OLD.name);
END;
CREATE TABLE pattern_code (
    run INTEGER NOT NULL,     -- may have been deleted
    cluster INTEGER NOT NULL,
    code INTEGER NOT NULL REFERENCES code,
    PRIMARY KEY (run, cluster)
);
CREATE TRIGGER code_follows_pattern AFTER UPDATE OF given_name ON run_cluster BEGIN
    UPDATE code SET name = iif(NEW.given_name = '', NEW.name, NEW.given_name)
    WHERE id > 2 AND id IN (SELECT code FROM pattern_code WHERE run = NEW.run AND cluster = NEW.number);
END;
CREATE TABLE label (
    coder TEXT NOT NULL,      -- "consensus" for a verdict
    coded_window INTEGER NOT NULL REFERENCES coded_window,
    code INTEGER NOT NULL REFERENCES code,
    comment TEXT NOT NULL,
    PRIMARY KEY (coder, coded_window)
);
CREATE TABLE sample (
    id INTEGER PRIMARY KEY,
    run INTEGER NOT NULL,     -- may have been deleted
    seed INTEGER,             -- NULL for windows that came with imported labels
    percent_twice INTEGER NOT NULL
);
CREATE TABLE sample_pattern (
    sample INTEGER NOT NULL REFERENCES sample,
    cluster INTEGER NOT NULL,
    code INTEGER NOT NULL REFERENCES code,
    window_count INTEGER NOT NULL,
    PRIMARY KEY (sample, cluster)
);
CREATE TABLE sample_window (
    sample INTEGER NOT NULL REFERENCES sample,
    coded_window INTEGER NOT NULL REFERENCES coded_window,
    cluster INTEGER NOT NULL,
    PRIMARY KEY (sample, coded_window)
);
CREATE TABLE sample_share (
    sample INTEGER NOT NULL REFERENCES sample,
    coder TEXT NOT NULL,
    windows BLOB NOT NULL,    -- int64 coded_window
    PRIMARY KEY (sample, coder)
);
CREATE TABLE pack (token TEXT PRIMARY KEY, coder TEXT NOT NULL);

-- Its texts are English. Their translations are JSON objects, by the code of the language.
CREATE TABLE note (
    id INTEGER PRIMARY KEY,
    recording INTEGER REFERENCES recording ON DELETE CASCADE,
    run INTEGER REFERENCES run ON DELETE CASCADE,
    what TEXT NOT NULL,
    what_translated TEXT NOT NULL,
    remedy TEXT NOT NULL,
    remedy_translated TEXT NOT NULL,
    file TEXT NOT NULL,
    line INTEGER NOT NULL,
    session TEXT NOT NULL,
    participant TEXT NOT NULL
);
CREATE INDEX note_by_owner ON note (recording, run);
)";

} // namespace murmr
