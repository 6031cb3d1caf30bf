"""Small parts that every layer may use, and that know nothing of cards."""
