"""The front ends. Each is a player that shows view data and knows no rulebook."""
