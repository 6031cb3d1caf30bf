"""Dandong Red Ten (丹東紅10)."""
