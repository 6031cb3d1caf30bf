"""A message as a value: screens, controls and names."""
