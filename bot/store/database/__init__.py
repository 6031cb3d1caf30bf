"""Opening, migrating, backing up and copying a database, on SQLite or PostgreSQL."""
