-- Who wants to be told when there are enough for a game.
CREATE TABLE waiting (
    account INTEGER PRIMARY KEY REFERENCES accounts,
    guild INTEGER NOT NULL,
    game TEXT, -- A game and its mode, or NULL for any.
    channel INTEGER NOT NULL, -- Where they asked.
    language TEXT NOT NULL,
    since INTEGER NOT NULL,
    until INTEGER NOT NULL,
    told INTEGER NOT NULL DEFAULT 0 -- When they were last told of a lobby.
);
CREATE INDEX waiting_by_guild ON waiting (guild);

-- The club's message. `shows` is a digest of its screen, so that a restart edits nothing.
CREATE TABLE club_messages (
    guild INTEGER PRIMARY KEY,
    channel INTEGER NOT NULL,
    message INTEGER NOT NULL,
    shows TEXT NOT NULL
);

-- Whether the bot has said hello there.
ALTER TABLE guilds ADD COLUMN greeted INTEGER NOT NULL DEFAULT 0;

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

-- The last day whose morning has been dealt with, whether or not there was news.
ALTER TABLE guilds ADD COLUMN news_day INTEGER NOT NULL DEFAULT 0;

-- What the week's news is found by: when `peak` last rose, and when a tournament ended.
ALTER TABLE accounts ADD COLUMN peak_at INTEGER;
ALTER TABLE tournaments ADD COLUMN ended INTEGER;
CREATE INDEX tournaments_by_end ON tournaments (guild, ended);
CREATE INDEX players_with_prizes ON players (account, deal) WHERE prize > 0;

ALTER TABLE people ADD COLUMN reminders INTEGER NOT NULL DEFAULT 0;
CREATE INDEX people_to_remind ON people (user) WHERE reminders = 1;
-- Whether they have been told that the streak which this attempt reached is about to end.
ALTER TABLE attempts ADD COLUMN reminded INTEGER NOT NULL DEFAULT 0;
