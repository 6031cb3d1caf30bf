-- While this is set, the bot may have made title roles that it has no row for, with higher ids.
ALTER TABLE guilds ADD COLUMN roles_after INTEGER;

-- What a person has told the games for good, by the choice's name.
ALTER TABLE people ADD COLUMN choices TEXT NOT NULL DEFAULT '{}';
-- A solo table opts its player out of banking by itself, which says nothing about them.
INSERT INTO people (user, dms, four_colour, choices)
SELECT DISTINCT atom, 1, 0, '{"willing":0}'
FROM (
    SELECT CASE WHEN json_valid(state) THEN state ELSE '{}' END AS state
    FROM (SELECT state FROM tables UNION ALL SELECT state FROM closed_tables)
), json_tree(state)
WHERE key = 'user' AND atom IN (SELECT user FROM accounts)
    AND json_extract(state, path || '.choices.willing') = 0
    AND json_extract(state, '$.place.solo') IS NOT 1
ON CONFLICT (user) DO UPDATE SET choices = excluded.choices;

-- From here on, thousandths never falls. A loss is kept in chips, which later wins repay first.
ALTER TABLE takings ADD COLUMN lost INTEGER NOT NULL DEFAULT 0;
-- A loss that was kept in base stakes cost at least this: the day's lowest stake for each.
UPDATE takings SET thousandths = 0, lost = CAST(-thousandths / 1000 * coalesce((
    SELECT min(CASE WHEN json_valid(record) THEN json_extract(record, '$.base') END)
    FROM players JOIN deals ON id = deal
    WHERE account = takings.account AND ended >= (takings.day - 1) * 86400 AND NOT practice
), 0) AS INTEGER) WHERE thousandths < 0;
UPDATE departed SET takings = 0 WHERE takings < 0;

-- The highest title ever held, and the deal that brought it, if one did.
ALTER TABLE accounts ADD COLUMN peak INTEGER NOT NULL DEFAULT 1;
ALTER TABLE accounts ADD COLUMN peak_deal INTEGER;
ALTER TABLE players ADD COLUMN new_title INTEGER;

CREATE TEMP TABLE firsts AS
SELECT account, title, deal FROM (
    SELECT account, rung.key + 2 AS title, min(transfer) AS transfer
    FROM entries CROSS JOIN json_each(
        '[800, 1600, 6200, 12800, 51200, 202400, 804800, 1638400, 8276800, 23107200, 52428800,
        109715200, 419430400, 838860800, 1677721600]'
    ) AS rung
    WHERE balance >= rung.value AND account IN (SELECT id FROM accounts WHERE kind != 'house')
    GROUP BY account, rung.key
) JOIN transfers ON id = transfer;
CREATE INDEX firsts_by_account ON firsts (account, deal);
UPDATE accounts SET peak = coalesce((SELECT max(title) FROM firsts WHERE account = id), 1);
UPDATE players SET new_title = (
    SELECT max(title) FROM firsts WHERE account = players.account AND deal = players.deal
) WHERE (deal, account) IN (SELECT deal, account FROM firsts);
DROP TABLE firsts;
