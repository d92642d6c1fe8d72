"""How packs are found, ordered and joined to the engine."""
