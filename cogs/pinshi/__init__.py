"""Pin Shi's commands, presses and screens."""
