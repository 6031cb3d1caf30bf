DROP TABLE IF EXISTS waiting, club_messages;
CREATE TABLE waiting (
    account bigint PRIMARY KEY REFERENCES accounts,
    guild bigint NOT NULL,
    game text,
    channel bigint NOT NULL,
    language text NOT NULL,
    since bigint NOT NULL,
    until bigint NOT NULL,
    told bigint NOT NULL DEFAULT 0
);
CREATE INDEX waiting_by_guild ON waiting (guild);

CREATE TABLE club_messages (
    guild bigint PRIMARY KEY,
    channel bigint NOT NULL,
    message bigint NOT NULL,
    shows text NOT NULL
);

ALTER TABLE guilds ADD COLUMN greeted bigint NOT NULL DEFAULT 0;
