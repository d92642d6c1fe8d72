"""Dice: what to roll, and where the numbers come from."""

MAX_SEED = 2**64 - 1
