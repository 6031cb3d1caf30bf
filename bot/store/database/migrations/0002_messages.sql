-- A closed table stays here until its messages say that it has closed.
CREATE TABLE closed_tables (
    id INTEGER PRIMARY KEY,
    deal INTEGER REFERENCES deals,
    state TEXT NOT NULL,
    closed INTEGER NOT NULL
);

-- So messages outlive their table's row. An edition was twice the deals, less one in a deal.
ALTER TABLE messages RENAME TO old_messages;
CREATE TABLE messages (
    table_id INTEGER NOT NULL,
    message INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    role TEXT NOT NULL CHECK (role IN ('table', 'dm', 'outdated')),
    user INTEGER, -- Whose DM it is.
    shows TEXT NOT NULL, -- The phase of the table that it was last known to show, if any.
    PRIMARY KEY (table_id, message)
) WITHOUT ROWID;
INSERT OR IGNORE INTO messages
SELECT table_id, message, old_messages.channel, CASE WHEN user THEN 'dm' ELSE 'table' END,
    nullif(user, 0),
    CASE
        WHEN user THEN 'open'
        WHEN edition % 2 THEN 'deal ' || ((edition + 1) / 2)
        WHEN json_valid(state)
            THEN coalesce(json_array_length(state, '$.seats'), 0) || ' after deal ' || (edition / 2)
        ELSE ''
    END
FROM old_messages JOIN tables ON id = table_id;
DROP TABLE old_messages;

-- What a person has told one game moves from the seat into its choices. A patch drops nulls.
UPDATE tables SET state = json_set(state, '$.seats', json((
    SELECT json_group_array(json_patch(
        json_remove(value, '$.willing', '$.ahead'),
        json_object('choices', json_object(
            'willing', nullif(json_extract(value, '$.willing'), 1),
            'ahead', json_extract(value, '$.ahead')
        ))
    ))
    FROM json_each(state, '$.seats')
)))
WHERE CASE WHEN json_valid(state) THEN json_type(state, '$.seats') = 'array' END;

ALTER TABLE people ADD COLUMN auto_pass INTEGER NOT NULL DEFAULT 0;
