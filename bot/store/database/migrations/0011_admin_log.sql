-- What admins did in the last 90 days. `admin` and `member` go when they are forgotten.
CREATE TABLE admin_log (
    id INTEGER PRIMARY KEY,
    guild INTEGER NOT NULL,
    at INTEGER NOT NULL,
    admin INTEGER,
    member INTEGER,
    act TEXT NOT NULL,
    facts TEXT NOT NULL -- JSON that names nobody.
);
CREATE INDEX admin_log_by_guild ON admin_log (guild, id);
