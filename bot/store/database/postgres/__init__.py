"""What differs on PostgreSQL, where several processes can share the data."""
