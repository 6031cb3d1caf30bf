-- A solo table takes up no channel. SQLite can only loosen a column by rebuilding its table.
CREATE TABLE new_tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- Never reused: old buttons name it.
    channel INTEGER UNIQUE,
    deal INTEGER REFERENCES deals, -- The live deal, or else the last one.
    state TEXT NOT NULL
);
INSERT INTO new_tables SELECT * FROM tables;
DELETE FROM sqlite_sequence WHERE name = 'new_tables';
UPDATE sqlite_sequence SET name = 'new_tables' WHERE name = 'tables';
DROP TABLE tables;
ALTER TABLE new_tables RENAME TO tables;

-- The most that players may raise a table's stake to. Null is 100 base stakes.
ALTER TABLE stakes ADD COLUMN highest INTEGER;

CREATE TABLE takings (
    account INTEGER PRIMARY KEY REFERENCES accounts,
    day INTEGER NOT NULL,
    thousandths INTEGER NOT NULL -- Of a base stake.
);
