CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- Never reused: old buttons name it.
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    organiser INTEGER, -- Null once they are forgotten.
    over INTEGER NOT NULL DEFAULT 0,
    shelved INTEGER NOT NULL DEFAULT 0, -- It is over, and its message says so.
    state TEXT NOT NULL
);
CREATE UNIQUE INDEX tournaments_one_a_channel ON tournaments (channel) WHERE over = 0;
CREATE INDEX tournaments_by_channel ON tournaments (channel, id);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);

-- A tournament's state knows people only by their accounts, so forgetting someone is all in those.
CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    account INTEGER NOT NULL REFERENCES accounts,
    place INTEGER, -- Once it has been played to its end.
    won INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament, account)
) WITHOUT ROWID;
CREATE INDEX entrants_by_account ON entrants (account);

-- What a table with reserved seats has to tell whoever reserved them, until they take it.
CREATE TABLE reports (
    id INTEGER PRIMARY KEY,
    reservation TEXT NOT NULL,
    report TEXT NOT NULL
);

-- Such a deal is also marked as practice, since it moves no chips.
ALTER TABLE deals ADD COLUMN for_points INTEGER NOT NULL DEFAULT 0;

CREATE TABLE bans (
    code TEXT PRIMARY KEY, -- The one-way code of the server and the person.
    guild INTEGER NOT NULL,
    user INTEGER, -- Null once they are forgotten.
    since INTEGER NOT NULL,
    until INTEGER -- Null for a ban with no end.
) WITHOUT ROWID;
CREATE INDEX bans_by_guild ON bans (guild, user);

-- When the server's players were last called to a table.
ALTER TABLE guilds ADD COLUMN called_at INTEGER;
