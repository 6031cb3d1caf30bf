"""What every table has: seats, a lobby and a result; and which message shows which screen."""
