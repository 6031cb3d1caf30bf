"""``/tournament``: its commands, its one message and its threads."""
