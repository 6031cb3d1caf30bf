"""The day's deals: the same three for everyone in a server, scored against par."""
