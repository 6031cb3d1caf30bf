-- Restoring an older dump over a newer database leaves the newer tables there.
DROP TABLE IF EXISTS exports;
CREATE TABLE exports (
    code text PRIMARY KEY,
    until bigint NOT NULL
);

-- Where the data was when a process last started, and when each last wrote. See whereabouts.py.
ALTER TABLE paizhuo ADD COLUMN whereabouts text;
ALTER TABLE owners ADD COLUMN whereabouts text;
-- True once the process has stopped in good order, so that the next need not wait for it.
ALTER TABLE owners ADD COLUMN stopped boolean NOT NULL DEFAULT false;
