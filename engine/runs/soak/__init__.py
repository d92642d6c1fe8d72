"""Many varied runs, each examined at every question. `scripts/soak.py` is the command."""
