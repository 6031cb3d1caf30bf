-- While this is set, the bot may have made title roles that it has no row for, with higher ids.
ALTER TABLE guilds ADD COLUMN roles_after INTEGER;
