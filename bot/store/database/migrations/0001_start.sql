-- Times are Unix seconds. Days and weeks count from 1970 in UTC.

CREATE TABLE meta (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO meta VALUES ('secret', lower(hex(randomblob(32))));

CREATE TABLE guilds (
    guild INTEGER PRIMARY KEY,
    rules TEXT NOT NULL DEFAULT '{}',
    jackpot_hundredths INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE stakes (
    guild INTEGER NOT NULL,
    game TEXT NOT NULL,
    channel INTEGER NOT NULL, -- 0 for the whole server
    amount INTEGER NOT NULL CHECK (amount > 0),
    PRIMARY KEY (guild, game, channel)
) WITHOUT ROWID;

CREATE TABLE people (
    user INTEGER PRIMARY KEY,
    language TEXT,
    dms INTEGER NOT NULL,
    four_colour INTEGER NOT NULL,
    dm_channel INTEGER,
    dm_refused_at INTEGER
);

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    guild INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('player', 'house', 'jackpot', 'forgotten')),
    user INTEGER,
    name TEXT,
    balance INTEGER NOT NULL DEFAULT 0,
    title INTEGER NOT NULL DEFAULT 1 CHECK (title BETWEEN 1 AND 16),
    daily_day INTEGER NOT NULL DEFAULT 0,
    relief_day INTEGER NOT NULL DEFAULT 0,
    relief_claims INTEGER NOT NULL DEFAULT 0,
    -- The house issues every chip, so it alone stands below zero. Overflow would give a real.
    CHECK (typeof(balance) = 'integer' AND (balance >= 0 OR kind = 'house'))
);
CREATE UNIQUE INDEX accounts_by_user ON accounts (user, guild) WHERE user IS NOT NULL;
CREATE UNIQUE INDEX accounts_of_guild ON accounts (guild, kind) WHERE kind IN ('house', 'jackpot');
CREATE INDEX accounts_by_balance ON accounts (guild, kind, balance DESC);

CREATE TABLE deals (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL,
    game TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('live', 'settled', 'void')),
    practice INTEGER NOT NULL,
    ended INTEGER,
    record TEXT NOT NULL -- While the deal is live, its actions are in moves.
);
CREATE INDEX deals_finished ON deals (guild, id) WHERE status != 'live';

CREATE TABLE moves (
    deal INTEGER NOT NULL REFERENCES deals,
    number INTEGER NOT NULL,
    action TEXT NOT NULL,
    PRIMARY KEY (deal, number)
) WITHOUT ROWID;

CREATE TABLE players (
    deal INTEGER NOT NULL REFERENCES deals,
    seat INTEGER NOT NULL,
    account INTEGER REFERENCES accounts, -- Null for a computer.
    name TEXT,
    level TEXT,
    gain INTEGER NOT NULL DEFAULT 0,
    prize INTEGER NOT NULL DEFAULT 0,
    balance INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (deal, seat)
) WITHOUT ROWID;
CREATE INDEX players_by_account ON players (account, deal) WHERE account IS NOT NULL;

CREATE TABLE holds (
    account INTEGER NOT NULL REFERENCES accounts,
    deal INTEGER NOT NULL REFERENCES deals,
    amount INTEGER NOT NULL CHECK (amount >= 0),
    PRIMARY KEY (account, deal)
) WITHOUT ROWID;
CREATE INDEX holds_by_deal ON holds (deal);

CREATE TABLE transfers (
    id INTEGER PRIMARY KEY,
    cause TEXT NOT NULL,
    at INTEGER NOT NULL,
    deal INTEGER REFERENCES deals,
    admin INTEGER
);
CREATE UNIQUE INDEX transfers_once ON transfers (deal, cause) WHERE deal IS NOT NULL;
CREATE INDEX transfers_by_admin ON transfers (admin) WHERE admin IS NOT NULL;

CREATE TABLE entries (
    account INTEGER NOT NULL REFERENCES accounts,
    transfer INTEGER NOT NULL REFERENCES transfers,
    amount INTEGER NOT NULL,
    balance INTEGER NOT NULL, -- After the entry.
    PRIMARY KEY (account, transfer)
) WITHOUT ROWID;

-- Running totals, so that standings cost the same however many deals are stored.
CREATE TABLE tallies (
    account INTEGER NOT NULL REFERENCES accounts,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    total INTEGER NOT NULL,
    PRIMARY KEY (account, game, name)
) WITHOUT ROWID;

CREATE TABLE weeks (
    guild INTEGER NOT NULL,
    week INTEGER NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts,
    net INTEGER NOT NULL,
    PRIMARY KEY (guild, week, account)
) WITHOUT ROWID;

CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- Never reused: old buttons name it.
    channel INTEGER NOT NULL UNIQUE,
    deal INTEGER REFERENCES deals, -- The live deal, or else the last one.
    state TEXT NOT NULL
);

CREATE TABLE seated (
    user INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE
);
CREATE INDEX seated_by_table ON seated (table_id);

CREATE TABLE messages (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user INTEGER NOT NULL, -- 0 for the table message.
    channel INTEGER NOT NULL,
    message INTEGER NOT NULL,
    edition INTEGER NOT NULL,
    PRIMARY KEY (table_id, user)
) WITHOUT ROWID;

CREATE TABLE departed (
    mark TEXT PRIMARY KEY,
    until INTEGER NOT NULL,
    balance INTEGER NOT NULL,
    daily_day INTEGER NOT NULL,
    relief_day INTEGER NOT NULL,
    relief_claims INTEGER NOT NULL
) WITHOUT ROWID;
