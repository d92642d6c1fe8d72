"""A roguelike engine for tabletop dice games. Packs import `engine.api`; tests, `engine.testing`."""
