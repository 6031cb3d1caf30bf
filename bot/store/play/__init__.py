"""Tables, deals, the day's deals and tournaments, as rows."""
