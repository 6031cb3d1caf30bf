"""The club: who wants to play, and what is news. It knows nothing of Discord."""
