"""High Card, a third game. It uses only what a real one may: no table code knows of it."""
