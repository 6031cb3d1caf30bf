"""Rounds and standings, on top of tables. It knows nothing of Discord."""
