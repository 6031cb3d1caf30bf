DROP TABLE IF EXISTS months, champions;

ALTER TABLE moves ADD COLUMN cost bigint;
ALTER TABLE moves ADD COLUMN mistake text;

ALTER TABLE players ADD COLUMN costly text;
ALTER TABLE players ADD COLUMN cost bigint;
ALTER TABLE players ADD COLUMN accuracy bigint;
CREATE INDEX players_with_costs ON players (account, deal) WHERE cost IS NOT NULL;
CREATE INDEX players_to_price ON players (deal) WHERE costly = '';
UPDATE players SET costly = ''
WHERE deal IN (SELECT id FROM deals WHERE day IS NOT NULL)
    AND account IN (SELECT id FROM accounts WHERE kind = 'player');

ALTER TABLE attempts ADD COLUMN cost bigint NOT NULL DEFAULT 0;
CREATE INDEX attempts_unfinished ON attempts (guild, day) WHERE cost > 0;

CREATE TABLE months (
    guild bigint NOT NULL,
    month bigint NOT NULL,
    account bigint NOT NULL REFERENCES accounts,
    net bigint NOT NULL DEFAULT 0,
    deals bigint NOT NULL DEFAULT 0,
    cost bigint NOT NULL DEFAULT 0,
    PRIMARY KEY (guild, month, account)
);
CREATE INDEX months_by_account ON months (account);

CREATE TABLE champions (
    guild bigint NOT NULL,
    month bigint NOT NULL,
    race text NOT NULL,
    account bigint NOT NULL REFERENCES accounts,
    score bigint NOT NULL,
    PRIMARY KEY (guild, month, race, account)
);
CREATE INDEX champions_by_account ON champions (account);

ALTER TABLE guilds ADD COLUMN season bigint NOT NULL DEFAULT 0;
INSERT INTO guilds (guild)
SELECT DISTINCT guild FROM accounts WHERE guild NOT IN (SELECT guild FROM guilds);
UPDATE guilds SET season = -1;

ALTER TABLE people ADD COLUMN counter bigint NOT NULL DEFAULT 0;
