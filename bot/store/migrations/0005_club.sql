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
