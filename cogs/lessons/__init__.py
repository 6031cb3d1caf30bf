"""Runs a game's lessons. The lessons themselves are in that game's package."""
