-- When someone may next ask for a copy of their data. The code is one-way, as in `departed`.
CREATE TABLE exports (
    code TEXT PRIMARY KEY,
    until INTEGER NOT NULL
) WITHOUT ROWID;
