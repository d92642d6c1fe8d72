"""The tcod window."""
