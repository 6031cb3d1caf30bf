"""Trains the hard Red Ten player, and fits the cost of a move. It is not installed."""
