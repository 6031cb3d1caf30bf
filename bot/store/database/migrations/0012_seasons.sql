-- Costs are in thousandths of a base stake. A move has one only if a person chose it, at a loss.
ALTER TABLE moves ADD COLUMN cost INTEGER;
ALTER TABLE moves ADD COLUMN mistake TEXT;

-- `costly` lists such moves as JSON. It is NULL where they are not known, and empty text in one of
-- the day's deals that has yet to be priced. `cost` is their sum if the deal counts for accuracy,
-- and `accuracy` is what the player's then was.
ALTER TABLE players ADD COLUMN costly TEXT;
ALTER TABLE players ADD COLUMN cost INTEGER;
ALTER TABLE players ADD COLUMN accuracy INTEGER;
CREATE INDEX players_with_costs ON players (account, deal) WHERE cost IS NOT NULL;
CREATE INDEX players_to_price ON players (deal) WHERE costly = '';
UPDATE players SET costly = ''
WHERE deal IN (SELECT id FROM deals WHERE day IS NOT NULL)
    AND account IN (SELECT id FROM accounts WHERE kind = 'player');

-- Of the deal under way. `points` is now read only for the months before there were seasons.
ALTER TABLE attempts ADD COLUMN cost INTEGER NOT NULL DEFAULT 0;
CREATE INDEX attempts_unfinished ON attempts (guild, day) WHERE cost > 0;

-- A month goes by the number of its first day. `deals` and `cost` are of the day's deals.
CREATE TABLE months (
    guild INTEGER NOT NULL,
    month INTEGER NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts,
    net INTEGER NOT NULL DEFAULT 0,
    deals INTEGER NOT NULL DEFAULT 0,
    cost INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild, month, account)
);
CREATE INDEX months_by_account ON months (account);

CREATE TABLE champions (
    guild INTEGER NOT NULL,
    month INTEGER NOT NULL,
    race TEXT NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts,
    score INTEGER NOT NULL,
    PRIMARY KEY (guild, month, race, account)
);
CREATE INDEX champions_by_account ON champions (account);

-- The first month whose champions are not yet stored. -1 marks a server from before seasons.
ALTER TABLE guilds ADD COLUMN season INTEGER NOT NULL DEFAULT 0;
INSERT INTO guilds (guild)
SELECT DISTINCT guild FROM accounts WHERE guild NOT IN (SELECT guild FROM guilds);
UPDATE guilds SET season = -1;

ALTER TABLE people ADD COLUMN counter INTEGER NOT NULL DEFAULT 0;
