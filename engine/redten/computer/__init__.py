"""Computer players. Each is a deterministic function of one seat's view."""
