"""The built-in games. Each is an ordinary pack, found through its entry point."""
