"""The club: its message, the list of who wants to play, and its news."""
