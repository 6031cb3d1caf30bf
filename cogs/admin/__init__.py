"""What a server's admins can set and do."""
