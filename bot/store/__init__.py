"""SQLite. All SQL is here, in plain functions that run inside one transaction."""
