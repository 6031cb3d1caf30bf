"""From Discord to a handler and back: commands, presses, the reply and refusals."""
