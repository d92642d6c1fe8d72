"""Entries of content: their classes, the catalog that holds them, and reading them from TOML."""
