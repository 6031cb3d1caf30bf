-- From here on, a day is its date in the server's time zone, counted from 1970.

ALTER TABLE accounts ADD COLUMN attempt_day INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN goal_day INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN goals TEXT NOT NULL DEFAULT '{}';
ALTER TABLE accounts ADD COLUMN absent INTEGER; -- When Discord last said that they had left.
ALTER TABLE accounts ADD COLUMN worn INTEGER; -- The title whose role they were given.

DROP INDEX accounts_by_balance;
CREATE INDEX accounts_ranked ON accounts (guild, kind, absent, balance DESC);
CREATE INDEX accounts_to_dress ON accounts (guild, kind, absent) WHERE worn IS NOT title;
CREATE INDEX weeks_ranked ON weeks (guild, week, net DESC);
CREATE INDEX weeks_by_account ON weeks (account);

ALTER TABLE departed ADD COLUMN attempt_day INTEGER NOT NULL DEFAULT 0;
ALTER TABLE departed ADD COLUMN goal_day INTEGER NOT NULL DEFAULT 0;
ALTER TABLE departed ADD COLUMN goals TEXT NOT NULL DEFAULT '{}';
ALTER TABLE departed ADD COLUMN takings_day INTEGER NOT NULL DEFAULT 0;
ALTER TABLE departed ADD COLUMN takings INTEGER NOT NULL DEFAULT 0;

ALTER TABLE players ADD COLUMN goals TEXT NOT NULL DEFAULT ''; -- Those that the deal met.
ALTER TABLE players ADD COLUMN reward INTEGER NOT NULL DEFAULT 0;

CREATE TABLE title_roles (
    guild INTEGER NOT NULL,
    title INTEGER NOT NULL,
    role INTEGER NOT NULL,
    PRIMARY KEY (guild, title)
) WITHOUT ROWID;

-- The lines of a history that moved no chips. Each follows the account's entry of that transfer.
CREATE TABLE notes (
    id INTEGER PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts,
    transfer INTEGER NOT NULL,
    cause TEXT NOT NULL,
    at INTEGER NOT NULL,
    deal INTEGER REFERENCES deals,
    admin INTEGER
);
CREATE INDEX notes_by_account ON notes (account, transfer);
CREATE INDEX notes_by_admin ON notes (admin) WHERE admin IS NOT NULL;

INSERT INTO notes (account, transfer, cause, at, deal)
SELECT account, coalesce(follows, 0), cause, at, deal FROM (
    SELECT *, max(transfer) OVER (PARTITION BY account ORDER BY at) AS follows FROM (
        SELECT account, NULL AS transfer, ended AS at, deal,
            CASE status WHEN 'void' THEN 'void' ELSE 'even' END AS cause
        FROM players JOIN deals ON id = deal
        WHERE account AND gain = 0 AND status != 'live' AND NOT practice
        UNION ALL
        SELECT account, transfer, at, NULL, NULL FROM entries JOIN transfers ON id = transfer
    )
) WHERE cause IS NOT NULL ORDER BY deal;

CREATE TABLE daily_deals (
    guild INTEGER NOT NULL,
    day INTEGER NOT NULL,
    number INTEGER NOT NULL,
    seed TEXT NOT NULL,
    par INTEGER NOT NULL,
    PRIMARY KEY (guild, day, number)
) WITHOUT ROWID;

CREATE TABLE attempts (
    account INTEGER NOT NULL REFERENCES accounts,
    day INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    state TEXT NOT NULL,
    touched INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    over_par INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (account, day)
) WITHOUT ROWID;
CREATE INDEX attempts_by_day ON attempts (guild, day, finished, over_par, points);

-- For one of a day's deals: that day, and its end.
ALTER TABLE deals ADD COLUMN day INTEGER;
ALTER TABLE deals ADD COLUMN hidden_until INTEGER;
