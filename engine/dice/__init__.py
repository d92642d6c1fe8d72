"""Dice: what to roll, and where the numbers come from."""
