"""The day's deals: choosing, playing and paying them, with no knowledge of Discord."""
