"""Everything that a Discord user sees or presses."""
