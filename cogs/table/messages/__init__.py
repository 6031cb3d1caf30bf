"""Which message of a table shows which screen, and when."""
