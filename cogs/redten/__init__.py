"""Red Ten's commands, presses and screens."""
