"""The `careful` bot. It knows the book, but sees of a run only what a player would."""
