"""Trains the hard Red Ten player's network by self-play. Not part of the installed package."""
