"""Finding a game: the list of a server's tables and tournaments."""
