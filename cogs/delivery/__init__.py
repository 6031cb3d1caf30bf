"""Keeps a Discord message equal to a screen. It knows no game and no table."""
