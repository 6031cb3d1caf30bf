-- A table belongs to the process that has its server's shard. A damaged one goes to shard 0.
ALTER TABLE tables ADD COLUMN guild INTEGER NOT NULL DEFAULT 0;
ALTER TABLE closed_tables ADD COLUMN guild INTEGER NOT NULL DEFAULT 0;
UPDATE tables SET guild = CAST(coalesce(json_extract(state, '$.place.guild'), 0) AS INTEGER)
WHERE json_valid(state);
UPDATE closed_tables SET guild = CAST(coalesce(json_extract(state, '$.place.guild'), 0) AS INTEGER)
WHERE json_valid(state);

-- The same accounts as before, in words that every database takes.
DROP INDEX accounts_to_dress;
CREATE INDEX accounts_to_dress ON accounts (guild, kind, absent) WHERE coalesce(worn, 0) != title;
