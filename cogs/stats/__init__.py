"""``/stats``: a player's record in each game, how well they play, and both over time."""
