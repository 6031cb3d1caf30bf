"""Trains the hard Red Ten player by self-play. Not part of the installed package."""
