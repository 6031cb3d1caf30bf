-- What an organiser or an admin did to a tournament. `admin` and `name` go when they are forgotten.
CREATE TABLE interventions (
    id INTEGER PRIMARY KEY,
    tournament INTEGER NOT NULL REFERENCES tournaments,
    kind TEXT NOT NULL,
    admin INTEGER,
    name TEXT,
    round INTEGER NOT NULL,
    subject INTEGER NOT NULL -- The number of an entrant or of a table.
);
CREATE INDEX interventions_by_tournament ON interventions (tournament);

-- Whether the seat took a hint or used autoplay, and whether it made half of its own moves.
ALTER TABLE players ADD COLUMN helped INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN in_person INTEGER NOT NULL DEFAULT 1;
