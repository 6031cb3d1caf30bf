"""The rules of the games: no I/O, clock, Discord or wording."""
