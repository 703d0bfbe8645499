-- Many sessions stand in one text, so it is kept once.
CREATE TABLE sources (
    digest BLOB PRIMARY KEY,
    size INTEGER NOT NULL,
    text BLOB NOT NULL
);

-- AUTOINCREMENT: a recorder that outlives its session must not find another under the same id.
CREATE TABLE sessions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    created REAL NOT NULL,
    updated REAL NOT NULL,
    headless INTEGER NOT NULL,
    imported INTEGER NOT NULL,
    checked INTEGER NOT NULL,
    status TEXT NOT NULL,
    nodes INTEGER NOT NULL,
    batches INTEGER NOT NULL,
    size INTEGER NOT NULL,
    file TEXT NOT NULL,
    line INTEGER NOT NULL,
    decl TEXT NOT NULL,
    toolchain TEXT NOT NULL,
    source BLOB NOT NULL REFERENCES sources,
    above_length INTEGER NOT NULL,
    above_crc INTEGER NOT NULL
);
CREATE INDEX sessions_by_source ON sessions (source);

-- Apart from `sessions`, whose rows are rewritten at every step and must stay small.
CREATE TABLE holes (
    session INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    hole BLOB NOT NULL
);

-- Only ever added to, in order, from 0.
CREATE TABLE batches (
    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    number INTEGER NOT NULL,
    body BLOB NOT NULL,
    outline BLOB NOT NULL,
    PRIMARY KEY (session, number)
);
