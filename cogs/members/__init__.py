"""Who is still in a server, and what they are called."""
