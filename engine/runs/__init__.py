"""Playing a run from start to end: the loop, saves, bots, and many runs at once."""
