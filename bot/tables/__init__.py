"""Tables for any game: seats, deals and timers, with no knowledge of Discord."""
